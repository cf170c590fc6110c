// The Hitori page. Beside the URL's values, its state holds what the server has said so far:
// the `puzzle`, its `verdict`, the latest `check` of the marks, and any `help`.

import { ask, askOnce } from "./asking.js";
import { $, reveal, same, say, swap, words } from "./dom.js";
import { drawGrid } from "./grid.js";
import { showNotes } from "./messages.js";

const [SHADED, CIRCLED] = [1, 2];
const NO_MARKS = { shaded: [], unshaded: [] };
const VERDICTS = {
  none: "This grid has no solution.",
  multiple: "This grid has several solutions.",
  timeout: "Whether this grid has just one solution could not be settled in time.",
};

// The URL lists the clicks, so undo survives a reload. Each moves a cell on to its next mark.
function turns({ puzzle, clicks }) {
  const counts = new Map(puzzle.grid.flatMap((row, r) => row.map((_, c) => [`${r + 1},${c + 1}`, 0])));
  for (const key of [...puzzle.shaded, ...puzzle.unshaded, ...puzzle.unshaded, ...words(clicks)].map(String)) {
    if (counts.has(key)) counts.set(key, (counts.get(key) + 1) % 3);
  }
  return counts;
}

function marksOf(state) {
  const all = [...turns(state)];
  const marked = (mark) => all.filter(([, turn]) => turn === mark).map(([key]) => key.split(","));
  return { shaded: marked(SHADED), unshaded: marked(CIRCLED) };
}

// A circle takes two clicks, but is one mark.
function undo(state) {
  const clicks = words(state.clicks);
  const last = clicks.pop();
  if (last && clicks.at(-1) === last && turns(state).get(last) === CIRCLED) clicks.pop();
  return { clicks: clicks.join(" "), help: null };
}

const looksOf = (step) => ({ "to-shade": step.shade, "to-leave": step.unshade, reason: step.because });
const wording = (step) => `${step.technique}: ${step.text}`;

function conclusion({ solvable, open }) {
  if (!solvable) return "The puzzle has no solution.";
  return open.length ? "The puzzle has several solutions, which differ on the rest." : "That is all.";
}

// Help is { text, looks }. It stays for as long as it has something to say.
async function help(state, wantsHint) {
  const found = await ask("hitori_explain", { text: state.text, ...marksOf(state), hint: true });
  const [step] = found.steps;
  if (found.mistakes.length) return { help: { mistakes: found.mistakes, clicks: state.clicks } };
  if (!found.solvable || (wantsHint && !step)) return { help: { text: conclusion(found), clicks: state.clicks } };
  return { help: wantsHint ? { step } : { text: "Your marks are right so far.", clicks: state.clicks } };
}

// What is left of the help: a hint until its cells are marked, and a mistake until it is changed.
function standingHelp(state) {
  const { step, mistakes, text, clicks } = state.help ?? {};
  const now = turns(state);
  if (step) {
    const done = (cells, mark) => cells.every((cell) => now.get(String(cell)) === mark);
    if (!done(step.shade, SHADED) || !done(step.unshade, CIRCLED)) return { text: wording(step), looks: looksOf(step) };
  } else if (mistakes) {
    const then = turns({ ...state, clicks });
    const fault = mistakes.filter((cell) => now.get(String(cell)) === then.get(String(cell)));
    if (fault.length) return { text: `Wrong marks: ${fault.map((cell) => `(${cell})`).join(" ")}.`, looks: { fault } };
  } else if (clicks === state.clicks) return { text };
  return {};
}

function progress({ check, verdict, clicks }) {
  if (check?.solved && check.clicks === clicks) return "Solved: all three rules hold.";
  if (check?.broken.length) return "A rule is broken.";
  return verdict?.status === "unique" ? "No rule is broken so far." : "";
}

function drawMarks(state) {
  const broken = state.check?.broken ?? [];
  const { text, looks } = standingHelp(state);
  const fault = [...broken.flatMap((rule) => rule.cells), ...(looks?.fault ?? [])];
  drawGrid($("grid"), state.puzzle.grid, { ...marksOf(state), ...looks, fault }, "mark");

  const { status, conflict } = state.verdict ?? {};
  $("status").textContent = [VERDICTS[status], progress(state)].join(" ").trim();
  say($("advice"), text, conflict && `The reason: ${conflict}.`, ...broken.slice(0, 5).map((rule) => rule.text));
  $("key").hidden = !looks?.reason;
}

function drawExplanation({ puzzle, explanation, step }) {
  const { steps, solvable, open, difficulty } = explanation;
  const done = steps.slice(0, Math.max(0, step) || 0);
  const marks = { shaded: done.flatMap((s) => s.shade), unshaded: done.flatMap((s) => s.unshade) };
  drawGrid($("grid"), puzzle.grid, { ...marks, ...(done.length ? looksOf(done.at(-1)) : {}) });

  const flaw = solvable ? open.length && VERDICTS.multiple : VERDICTS.none;
  $("status").textContent = `Step ${done.length} of ${steps.length}. ${flaw || `The puzzle is ${difficulty}.`}`;
  say($("advice"), ...done.slice(-1).map(wording), done.length === steps.length && conclusion(explanation));
  $("key").hidden = !done.length;
}

const fresh = { clicks: "", step: "" };
const unknown = { verdict: null, check: null, help: null, explanation: null };
let advised = ""; // the advice whose cells were last brought into view

async function render(state) {
  const { notes, ...puzzle } = await askOnce("hitori_read", { text: state.text });
  showNotes("text", notes);
  if (!state.puzzle) return { puzzle };
  // Marks outlive an edit that leaves the puzzle as it was.
  if (!same(puzzle, state.puzzle)) return { puzzle, ...fresh, ...unknown };

  const explaining = state.step !== "" && state.explanation;
  swap(...(explaining ? ["stepping", "playing"] : ["playing", "stepping"]).map($));
  (explaining ? drawExplanation : drawMarks)(state);
  const subject = $("grid").querySelector(".to-shade, .to-leave");
  const advice = $("advice").firstChild?.textContent;
  if (subject && advice !== advised) reveal($("grid"), subject);
  advised = advice;
}

async function follow(state) {
  const { text, clicks, step, check, verdict, explanation } = state;
  if (check?.clicks !== clicks) return { check: { clicks, ...(await ask("hitori_check", { text, ...marksOf(state) })) } };
  if (!verdict) return { verdict: await askOnce("hitori_judge", { text }) };
  if (step !== "" && !explanation) return { explanation: await explain(state) };
}

const explain = ({ text }) => askOnce("hitori_explain", { text, ...NO_MARKS, hint: false });

function goTo({ explanation }, step) {
  return { step: String(Math.max(0, Math.min(explanation.steps.length, step || 0))) };
}

export default {
  defaults: { text: "", size: "8", level: "medium", ...fresh },
  resets: { text: {} },
  render,
  follow,
  actions: {
    mark: ({ clicks }, cell) => ({ clicks: [...words(clicks), cell].join(" ") }),
    undo: (state) => state.puzzle && undo(state),
    hint: (state) => state.puzzle && help(state, true),
    mistake: (state) => state.puzzle && help(state, false),
    explain: async (state) => ({ explanation: await explain(state), step: "1" }),
    start: (state) => goTo(state, 0),
    back: (state) => goTo(state, Math.min(state.step, state.explanation.steps.length) - 1),
    next: (state) => goTo(state, Number(state.step) + 1),
    end: (state) => goTo(state, Infinity),
    play: () => ({ step: "" }),
  },
  replacements: {
    async generate({ size, level }) {
      return { text: (await ask("hitori_generate", { size, difficulty: level })).text, ...fresh };
    },
  },
};
