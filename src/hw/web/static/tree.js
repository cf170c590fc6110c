import { $, ask, askOnce, redraw, words } from "./common.js";

let steps = 0; // in the whole search

async function given(state) {
  const { root, order, cut, shallow } = state;
  const text = state.text || (await askOnce("tree_example", {}));
  return { text, convention: { root, order, cut, shallow: Boolean(shallow) } };
}

function show(svgText, state) {
  const svg = new DOMParser().parseFromString(svgText, "image/svg+xml").documentElement;
  svg.setAttribute("role", "group");
  svg.style.minWidth = `${0.62 * svg.getAttribute("width")}px`; // any smaller is hard to read
  for (const leaf of svg.querySelectorAll("[data-leaf]")) {
    const marked = Boolean(state.practice) && words(state.pruned).includes(leaf.dataset.leaf);
    Object.assign(leaf.dataset, { do: "leaf", value: leaf.dataset.leaf });
    Object.assign(leaf, { role: "button", tabIndex: 0, ariaPressed: marked });
  }
  const box = $("picture");
  redraw(box, [svg]);
  const current = svg.querySelector(".current")?.getBoundingClientRect();
  const { left, right } = box.getBoundingClientRect();
  if (current && (current.left < left + 60 || current.right > right - 60)) {
    box.scrollLeft += current.left - (left + right) / 2;
  }
}

async function render(state) {
  $("stepping").hidden = $("summary").hidden = Boolean(state.practice);
  $("practising").hidden = !state.practice;
  if (state.practice) {
    show((await askOnce("tree_worksheet", await given(state))).svg, state);
    $("sentence").textContent = `Click the leaves that are pruned. Yours: ${state.pruned || "none"}.`;
    return;
  }
  const step = state.step === "" ? null : state.step;
  const search = await ask("tree_search", { ...(await given(state)), step });
  steps = search.steps;
  show(search.svg, state);
  $("sentence").textContent = search.sentence || "Step through the search, or click a leaf to change it.";
  $("summary").textContent = search.summary;
}

const fresh = { step: "", pruned: "" };
const rewound = { step: "" };

export default {
  defaults: {
    ...{ text: "", root: "max", order: "ltr", cut: "ties", shallow: "" },
    ...{ practice: "", branching: "3", depth: "3", ...fresh },
  },
  resets: { text: fresh, root: rewound, order: rewound, cut: rewound, shallow: rewound },
  render,
  actions: {
    start: () => ({ step: "0" }),
    back: ({ step }) => ({ step: String(Math.max(0, (step === "" ? steps : step) - 1)) }),
    next: ({ step }) => ({ step: Number(step) < steps ? String(Number(step) + 1) : "" }),
    end: () => rewound,
    leaf(state, position) {
      if (!state.practice) {
        $("position").value = position;
        $("value").value = $("picture").querySelector(`[data-leaf="${position}"] text`).textContent;
        $("value").focus();
        return $("value").select();
      }
      const pruned = new Set(words(state.pruned));
      if (!pruned.delete(position)) pruned.add(position);
      return { pruned: [...pruned].sort((a, b) => a - b).join(" ") };
    },
    async edit(state) {
      const { text } = await given(state);
      const change = { text, position: $("position").value, value: $("value").value };
      return { text: await ask("tree_edit", change), ...rewound };
    },
    async check(state) {
      const verdict = await ask("tree_check", { ...(await given(state)), pruned: state.pruned });
      $("sentence").textContent = verdict.explanation;
    },
    clear: () => fresh,
    random: async ({ branching, depth }) => ({ text: await ask("tree_random", { branching, depth }), ...fresh }),
    example: () => ({ text: "", ...fresh }),
  },
};
