import { $, ask, askOnce } from "./common.js";
import { drawGrid } from "./grid.js";

const example = (name) => async () => ({ text: await ask("logic_example", { name }), compared: "" });

async function render({ text, compared }) {
  for (const id of ["status", "grid", "reason", "covered"]) $(id).replaceChildren();
  if (text === null) return example("hitori")();
  if (!compared) return;
  const { counterexample, covered } = await askOnce("logic_compare", { text });
  $("status").textContent = counterexample ? "They disagree." : "No counterexample was found.";
  $("covered").textContent = covered;
  if (counterexample) {
    const { grid, shaded, at_fault: fault } = counterexample;
    drawGrid($("grid"), grid, { shaded, fault });
    $("reason").textContent = counterexample.text;
  }
}

export default {
  defaults: { text: null, compared: "" },
  resets: { text: { compared: "" } },
  render,
  actions: {
    compare: () => ({ compared: "1" }),
    hitori: example("hitori"),
    naive: example("naive"),
    steps: example("steps"),
  },
};
