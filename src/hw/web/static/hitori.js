import { $, ask, askAndWait, askOnce, element, words } from "./common.js";
import { drawGrid } from "./grid.js";

let steps = 0; // in the whole explanation

// The URL lists the clicks, so undo survives a reload. Each moves a cell on to its next mark.
async function given(state) {
  const text = state.text || (await askOnce("hitori_example", {}));
  const { grid, shaded, unshaded } = await askOnce("hitori_read", { text });
  const turns = new Map();
  for (const key of [...shaded, ...unshaded, ...unshaded, ...words(state.clicks)].map(String)) {
    turns.set(key, ((turns.get(key) ?? 0) + 1) % 3);
  }
  const marked = (turn) =>
    [...turns.keys()].filter((key) => turns.get(key) === turn).map((key) => key.split(","));
  return { text, grid, marks: { shaded: marked(1), unshaded: marked(2) } };
}

function advise(...sentences) {
  $("advice").replaceChildren(...sentences.map((sentence) => element("p", {}, sentence)));
}

const looksOf = (step) => ({ decided: [...step.shade, ...step.unshade], reason: step.because });
const wording = (step) => `${step.technique}: ${step.text}`;

function conclusion({ solvable, open }) {
  if (!solvable) return "The puzzle has no solution.";
  return open.length ? "The puzzle has several solutions, which differ on the rest." : "That is all.";
}

async function render(state) {
  const [shown, hidden] = (state.step === "" ? ["playing", "stepping"] : ["stepping", "playing"]).map($);
  shown.hidden = false;
  if (hidden.contains(document.activeElement)) shown.children[1].focus();
  hidden.hidden = true;
  const { text, grid, marks } = await given(state);
  if (state.step !== "") return renderExplanation(text, grid, Math.max(0, state.step) || 0);
  const { solved, broken } = await ask("hitori_check", { text, ...marks });
  drawGrid($("grid"), grid, { ...marks, fault: broken.flatMap((rule) => rule.cells) }, "mark");
  const going = broken.length ? "A rule is broken." : "No rule is broken so far.";
  $("status").textContent = solved ? "Solved: all three rules hold." : going;
  advise(...broken.slice(0, 5).map((rule) => rule.text));
}

async function renderExplanation(text, grid, count) {
  const found = await askOnce("hitori_explain", { text, shaded: [], unshaded: [], hint: false });
  steps = found.steps.length;
  const done = found.steps.slice(0, count);
  const marks = { shaded: done.flatMap((s) => s.shade), unshaded: done.flatMap((s) => s.unshade) };
  drawGrid($("grid"), grid, { ...marks, ...(done.length ? looksOf(done.at(-1)) : {}) });
  $("status").textContent = `Step ${done.length} of ${steps}. The puzzle is ${found.difficulty}.`;
  advise(...done.slice(-1).map(wording), ...(count >= steps ? [conclusion(found)] : []));
}

async function help(state, wantsHint) {
  const { text, grid, marks } = await given(state);
  const found = await ask("hitori_explain", { text, ...marks, hint: true });
  const [step] = found.steps;
  let looks = { fault: found.mistakes };
  if (found.mistakes.length) advise(`Wrong marks: ${found.mistakes.map((c) => `(${c})`).join(" ")}.`);
  else if (!found.solvable || (wantsHint && !step)) advise(conclusion(found));
  else if (!wantsHint) advise("Your marks are right so far.");
  else {
    advise(wording(step));
    looks = looksOf(step);
  }
  drawGrid($("grid"), grid, { ...marks, ...looks }, "mark");
}

const fresh = { clicks: "", step: "" };

export default {
  defaults: { text: "", size: "8", level: "medium", ...fresh },
  resets: { text: fresh },
  render,
  actions: {
    mark: ({ clicks }, cell) => ({ clicks: [...words(clicks), cell].join(" ") }),
    undo: ({ clicks }) => ({ clicks: words(clicks).slice(0, -1).join(" ") }),
    hint: (state) => help(state, true),
    mistake: (state) => help(state, false),
    explain: () => ({ step: "1" }),
    back: ({ step }) => ({ step: String(Math.max(0, step - 1)) }),
    next: ({ step }) => ({ step: String(Math.min(steps, Number(step) + 1)) }),
    play: () => ({ step: "" }),
    async generate({ size, level }) {
      return { text: await askAndWait("hitori_generate", { size, difficulty: level }), ...fresh };
    },
  },
};
