// The Tree page. Beside the URL's values, its state holds the `tree` as the server has read it,
// its `kind`, the `verdict` on an answer, and the `zoom`.

import { ask, askOnce } from "./asking.js";
import { $, element, parseSvg, redraw, reveal, same, swap, words } from "./dom.js";
import { showNotes } from "./messages.js";
import { applyZoom, zoomed } from "./zoom.js";

const EXAMPLES = {
  bundled: { text: "" },
  names: { text: "A\n  B\n    E 4\n    F 11\n  C\n    G 3\n    H 9\n  D\n    K 8\n    L 6\n" },
  chance: { text: "max\n  chance\n    1/2 min\n      3\n      5\n    1/2 min\n      9\n      10\n  chance\n    1/4 min\n      12\n      14\n    3/4 min\n      6\n      2\n" },
  players: { text: "[[[(3, 1, 4), (1, 5, 2)], [(6, 5, 3), (5, 8, 1)]],\n [[(7, 2, 3), (2, 3, 8)], [(4, 6, 2), (6, 4, 3)]]]\n", players: "3" },
  unknown: { text: "[[5, 9], [x, 7, 8], [6, 4]]\n" },
};

let steps = 0; // in the whole search
let shown = {}; // the picture, and the tree in it

function source({ text, which, branching, grouped, levels, players }) {
  return { text, which: which || 1, branching: parseInt(branching) || 0, grouped: Boolean(grouped), levels, players: players || null };
}

function exercise(state) {
  const { root, order, cut, shallow, low, high, x, edges } = state;
  const convention = { root, order, cut, shallow: Boolean(shallow) };
  return { source: source(state), convention, low, high, x, on_edges: Boolean(edges) };
}

const claim = (state) => ({ exercise: exercise(state), pruned: state.pruned, answer: state.answer });

// Only then is there one set of pruned leaves, and one value.
const canCheck = ({ kind, x }) => !kind.players && (!kind.unknown || x.trim() !== "");

// A verdict stands until the answer or the question changes.
const verdictOn = (state) => (state.practice && same(state.verdict?.on, claim(state)) ? state.verdict : {});

function show(svgText, state) {
  const svg = parseSvg(svgText);
  svg.setAttribute("role", "group");
  const takesClicks = state.practice ? canCheck(state) : !state.kind.players;
  for (const leaf of takesClicks ? svg.querySelectorAll("[data-leaf]") : []) {
    const marked = Boolean(state.practice) && words(state.pruned).includes(leaf.dataset.leaf);
    Object.assign(leaf.dataset, { do: "leaf", value: leaf.dataset.leaf });
    Object.assign(leaf, { role: "button", tabIndex: 0, ariaPressed: marked });
  }
  const { nodes = [], first_mistake: mistake } = verdictOn(state);
  for (const path of nodes) svg.querySelector(`[data-node="${path.join(".")}"]`).classList.add("named");
  svg.querySelector(`[data-leaf="${mistake}"]`)?.classList.add("mistake");

  const box = $("picture");
  const isAnother = !box.firstElementChild || state.tree !== shown.tree;
  redraw(box, [svg]);
  applyZoom(box, state.zoom);
  const subject = box.querySelector(".current, .mistake");
  if (subject) reveal(box, subject);
  else if (isAnother) reveal(box, box.querySelector("[data-node='']"), 0.5);
  shown = { svgText, tree: state.tree };
}

async function drawWorksheet(state) {
  const { svg, question } = await askOnce("tree_worksheet", { exercise: exercise(state) });
  show(svg, state);
  const task = `Click the leaves that are pruned, and give the root’s value. Yours: ${state.pruned || "none"}.`;
  $("sentence").textContent = verdictOn(state).explanation ?? (canCheck(state) ? task : question);
  if (verdictOn(state).explanation) $("sentence").scrollIntoView({ block: "nearest" });
}

async function drawSearch(state) {
  const search = await ask("tree_search", { exercise: exercise(state), step: stepOf(state) });
  steps = search.steps;
  $("count").textContent = state.step === "" || !steps ? "" : `${Math.min(stepOf(state), steps)} of ${steps}`;
  show(search.svg, state);
  $("sentence").textContent = search.sentence || invitation(state);
  for (const button of $("stepping").querySelectorAll("button")) button.ariaDisabled = !steps;
  redraw($("summary"), search.summary.flatMap(([label, text]) => [element("dt", {}, label), element("dd", {}, text)]));
}

function invitation({ kind }) {
  if (!steps) return "Give x a value to step through the search.";
  return `Step through the search${kind.players ? "" : ", or click a leaf to change it"}.`;
}

// Each control is there only for the trees that have a use for it.
function offerControls(state, count, id) {
  const { kind, practice } = state;
  for (const control of document.querySelectorAll("[data-checks]")) control.hidden = !canCheck(state);
  swap(...(practice ? ["practising", "stepping"] : ["stepping", "practising"]).map($));
  const wanted = {
    ...each(["cutting", "bounding", "editing"], !kind.players),
    rooted: kind.either_root && !kind.players,
    unknown: kind.unknown,
    named: kind.names,
    several: count > 1,
    summary: !practice,
  };
  for (const [part, isWanted] of Object.entries(wanted)) $(part).hidden = !isWanted;
  $("several").firstChild.textContent = `Tree, of ${count}${id?.startsWith("text#") ? "" : `: ${id}`}`;
}

async function render(state) {
  $("about").textContent = state.about;
  const { tree, kind, count, id, notes } = await askOnce("tree_read", { source: source(state) });
  showNotes("text", notes);
  if (!state.tree) return { tree, kind };
  // An answer outlives an edit that leaves the tree as it was.
  if (tree !== state.tree) return { tree, kind, zoom: null, ...fresh, ...(state.about && ofNoGame) };
  offerControls(state, count, id);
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
  const change = { source: source(state), position: $("position").value, value: $("value").value };
  const { text } = await ask("tree_edit", change);
  // The new text says all that the layout did. The marks stay, as the leaves are where they were.
  return { text, tree: null, about: "", ...layout, ...rewound };
}

const download = (name, content) => element("a", { href: URL.createObjectURL(new Blob([content])), download: name }).click();

async function pdf(state) {
  const { content } = await ask("tree_pdf", { exercise: exercise(state), practice: Boolean(state.practice) });
  download("tree.pdf", Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)));
}

const rewound = { step: "" };
const fresh = { pruned: "", answer: "", ...rewound };
const layout = { which: "1", grouped: "", levels: "", players: "" };
const ofNoGame = { about: "", low: "", high: "", edges: "" }; // what "Why that move?" fills in
const another = { ...layout, ...ofNoGame, x: "", ...fresh };
const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));

export default {
  defaults: {
    ...{ text: "", root: "max", order: "ltr", cut: "ties", shallow: "" },
    ...{ practice: "", branching: "3", depth: "3", ...another },
  },
  resets: {
    ...each(["text", "branching", ...Object.keys(layout)], {}),
    ...each(["root", "order", "cut", "shallow", "low", "high", "x"], rewound),
  },
  render,
  actions: {
    start: () => ({ step: "0" }),
    back: (state) => ({ step: String(Math.max(0, Math.min(steps, stepOf(state) ?? steps) - 1)) }),
    next: (state) => ({ step: stepOf(state) < steps ? String(stepOf(state) + 1) : "" }),
    end: () => rewound,
    zoom: ({ zoom }, how) => ({ zoom: zoomed($("picture"), zoom, how) }),
    leaf,
    svg: () => download("tree.svg", shown.svgText),
    pdf,
    check: async (state) => ({ verdict: { on: claim(state), ...(await ask("tree_check", claim(state))) } }),
    solution: () => ({ practice: "", ...rewound }),
  },
  replacements: {
    edit,
    clear: () => fresh,
    example: (_, name) => ({ ...another, ...EXAMPLES[name] }),
    async random({ branching, depth }) {
      return { text: (await ask("tree_random", { branching, depth })).text, practice: "1", ...another };
    },
  },
};
