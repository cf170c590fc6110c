// The Logic page for any sentences. Once the user has `pressed` a button, answers scroll into view.

import { askOnce } from "./asking.js";
import { $, element, parseSvg } from "./dom.js";
import { showNotes } from "./messages.js";

const LEAST_LEGIBLE = 0.7; // of a picture's own size

const BLANK = { text: "", goal: "", first: "", second: "", size: "", number: "1" };
const EXAMPLES = {
  socrates: { question: "entails", file: "socrates", goal: "Mortal(Socrates)" },
  quantifiers: { question: "entails", text: "∀x ∃y Loves(x, y)", goal: "∃y ∀x Loves(x, y)" },
  morgan: { question: "equivalent", first: "¬(P ∧ Q)", second: "¬P ∨ ¬Q" },
  australia: { question: "models", file: "australia", number: "2" },
  queens: { question: "count", file: "queens" },
};

const HEADER = /^(%.*\n)+\n/; // of an example's file, on how to run it from the command line

// What each question takes beside the text and the size.
const DETAILS = { entails: ["goal"], equivalent: ["first", "second"], models: ["number"], count: [] };

async function example(name) {
  const { file, ...fields } = EXAMPLES[name];
  const { text } = file ? await askOnce("logic_example", { name: `examples/${file}.fol` }) : BLANK;
  return { ...BLANK, text: text.replace(HEADER, ""), ...fields, asked: "1" };
}

function render({ text, question, asked }) {
  for (const part of document.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== question;
  drawFindings({ headline: "", reason: asked ? "" : "The answer will stand here.", readings: [], models: [], notes: [] });
  if (text === null) return example("socrates");
}

async function follow(state) {
  const { text, size, question, asked } = state;
  if (!asked) return;
  const details = Object.fromEntries(DETAILS[question].map((field) => [field, state[field]]));
  drawFindings(await askOnce(`logic_${question}`, { text, size: size || null, ...details }));
  if (state.pressed) $("status").scrollIntoView({ block: "nearest" });
}

function figure({ svg, text }) {
  const content = svg ? parseSvg(svg) : element("pre", {}, text);
  if (svg) content.style.minWidth = `${LEAST_LEGIBLE * content.viewBox.baseVal.width}px`;
  const more = element("p", { class: "more" }, "Part of the model is out of view: scroll it.");
  return element("div", {}, element("div", { class: "picture scrolls" }, content), more);
}

function drawFindings({ headline, reason, readings, models, notes }) {
  $("status").textContent = headline;
  $("reason").textContent = reason;
  showNotes("text", notes);
  $("models").replaceChildren(...models.map(figure));
  $("understood").hidden = !readings.length;
  const row = ({ name, text, holds }) => {
    const truth = holds === null ? [] : [" ", element("em", { class: String(holds) }, String(holds))];
    return [element("dt", {}, name), element("dd", {}, text, ...truth)];
  };
  $("readings").replaceChildren(...readings.flatMap(row));
}

const unasked = { asked: "" };

export default {
  defaults: { question: "entails", ...BLANK, text: null, ...unasked },
  resets: Object.fromEntries(["question", ...Object.keys(BLANK)].map((field) => [field, unasked])),
  render,
  follow,
  actions: { ask: () => ({ asked: "1", pressed: true }) },
  replacements: { example: async (_, name) => ({ ...(await example(name)), pressed: true }) },
};
