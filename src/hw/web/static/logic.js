// The Logic page for the rules of Hitori, as a theory or as an encoding.

import { askOnce } from "./asking.js";
import { $ } from "./dom.js";
import { drawGrid } from "./grid.js";
import { placeButton, showNotes } from "./messages.js";

const example = async (name) => ({ text: (await askOnce("logic_example", { name })).text, compared: "" });

function render({ text }) {
  for (const id of ["status", "grid", "reason", "covered"]) $(id).replaceChildren();
  showNotes("text", []);
  if (text === null) return example("hitori.fol");
}

async function follow({ text, compared }) {
  if (!compared) return;
  const { counterexample, covered, notes } = await askOnce("logic_compare", { text });
  showNotes("text", notes);
  $("status").textContent = counterexample ? "They disagree." : "No counterexample was found.";
  $("covered").textContent = covered;
  if (counterexample) {
    const { grid, shaded, at_fault: fault } = counterexample;
    drawGrid($("grid"), grid, { shaded, fault });
    const parts = counterexample.text.split(/\btext:(\d+)/); // words and lines, in turn
    $("reason").replaceChildren(...parts.map((part, i) => (i % 2 ? placeButton("text", Number(part), 1, `line ${part}`) : part)));
  }
}

export default {
  defaults: { text: null, compared: "" },
  resets: { text: { compared: "" } },
  render,
  follow,
  actions: { compare: () => ({ compared: "1" }) },
  replacements: { example: (_, name) => example(name) },
};
