// The Tree page. Beside the URL's values, its state holds the `tree` as the server has read it,
// the `verdict` on an answer, and the `zoom`.

import { ask, askOnce } from "./asking.js";
import { $, element, redraw, reveal, same, swap, words } from "./dom.js";
import { showNotes } from "./messages.js";
import { applyZoom, zoomed } from "./zoom.js";

let steps = 0; // in the whole search
let shown = null; // the tree in the picture

function given({ tree, root, order, cut, shallow }) {
  return { text: tree, convention: { root, order, cut, shallow: Boolean(shallow) } };
}

const claim = (state) => ({ ...given(state), pruned: state.pruned, answer: state.answer });

// A verdict stands until the answer or the question changes.
const verdictOn = (state) => (state.practice && same(state.verdict?.on, claim(state)) ? state.verdict : {});

function show(svgText, state) {
  const svg = new DOMParser().parseFromString(svgText, "image/svg+xml").documentElement;
  svg.setAttribute("role", "group");
  for (const leaf of svg.querySelectorAll("[data-leaf]")) {
    const marked = Boolean(state.practice) && words(state.pruned).includes(leaf.dataset.leaf);
    Object.assign(leaf.dataset, { do: "leaf", value: leaf.dataset.leaf });
    Object.assign(leaf, { role: "button", tabIndex: 0, ariaPressed: marked });
  }
  const { nodes = [], first_mistake: mistake } = verdictOn(state);
  for (const path of nodes) svg.querySelector(`[data-node="${path.join(".")}"]`).classList.add("named");
  svg.querySelector(`[data-leaf="${mistake}"]`)?.classList.add("mistake");

  const box = $("picture");
  const isAnother = !box.firstElementChild || state.tree !== shown;
  redraw(box, [svg]);
  applyZoom(box, state.zoom);
  const subject = box.querySelector(".current, .mistake");
  if (subject) reveal(box, subject);
  else if (isAnother) reveal(box, box.querySelector("[data-node='']"), 0.5);
  shown = state.tree;
}

async function drawWorksheet(state) {
  show((await askOnce("tree_worksheet", given(state))).svg, state);
  const task = `Click the leaves that are pruned, and give the root’s value. Yours: ${state.pruned || "none"}.`;
  $("sentence").textContent = verdictOn(state).explanation ?? task;
  if (verdictOn(state).explanation) $("sentence").scrollIntoView({ block: "nearest" });
}

async function drawSearch(state) {
  const search = await ask("tree_search", { ...given(state), step: stepOf(state) });
  steps = search.steps;
  $("count").textContent = state.step === "" ? "" : `${Math.min(stepOf(state), steps)} of ${steps}`;
  show(search.svg, state);
  $("sentence").textContent = search.sentence || "Step through the search, or click a leaf to change it.";
  redraw($("summary"), search.summary.flatMap(([label, text]) => [element("dt", {}, label), element("dd", {}, text)]));
}

async function render(state) {
  swap(...(state.practice ? ["practising", "stepping"] : ["stepping", "practising"]).map($));
  $("summary").hidden = Boolean(state.practice);
  const { tree, notes } = await askOnce("tree_read", { text: state.text, branching: parseInt(state.branching) || 0 });
  showNotes("text", notes);
  if (!state.tree) return { tree };
  // An answer outlives an edit that leaves the tree as it was.
  if (tree !== state.tree) return { tree, zoom: null, ...fresh };
  await (state.practice ? drawWorksheet : drawSearch)(state);
}

// Null is the finished search.
const stepOf = ({ step }) => (step === "" ? null : Math.max(0, parseInt(step)) || 0);

function leaf(state, position) {
  if (!state.practice) {
    $("value").focus({ preventScroll: true });
    $("value").scrollIntoView({ block: "nearest" });
    $("value").value = $("picture").querySelector(`[data-leaf="${position}"] text`).textContent;
    $("position").value = position;
    return $("value").select();
  }
  const pruned = new Set(words(state.pruned));
  if (!pruned.delete(position)) pruned.add(position);
  return { pruned: [...pruned].sort((a, b) => a - b).join(" ") };
}

async function edit(state) {
  const change = { text: state.tree, position: $("position").value, value: $("value").value };
  const { text } = await ask("tree_edit", change);
  return { text, tree: text, ...rewound }; // the marks stay, as the leaves are where they were
}

const rewound = { step: "" };
const fresh = { pruned: "", answer: "", ...rewound };

export default {
  defaults: {
    ...{ text: "", root: "max", order: "ltr", cut: "ties", shallow: "" },
    ...{ practice: "", branching: "3", depth: "3", step: "", pruned: "", answer: "" },
  },
  resets: { text: {}, branching: {}, root: rewound, order: rewound, cut: rewound, shallow: rewound },
  render,
  actions: {
    start: () => ({ step: "0" }),
    back: (state) => ({ step: String(Math.max(0, Math.min(steps, stepOf(state) ?? steps) - 1)) }),
    next: (state) => ({ step: stepOf(state) < steps ? String(stepOf(state) + 1) : "" }),
    end: () => rewound,
    zoom: ({ zoom }, how) => ({ zoom: zoomed($("picture"), zoom, how) }),
    leaf,
    check: async (state) => ({ verdict: { on: claim(state), ...(await ask("tree_check", claim(state))) } }),
    solution: () => ({ practice: "", ...rewound }),
  },
  replacements: {
    edit,
    clear: () => fresh,
    example: () => ({ text: "", ...fresh }),
    async random({ branching, depth }) {
      return { text: (await ask("tree_random", { branching, depth })).text, practice: "1", ...fresh };
    },
  },
};
