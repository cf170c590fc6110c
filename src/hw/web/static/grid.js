// A Hitori grid. Each look is a list of cells, and is spoken as well as drawn.

import { element, redraw } from "./common.js";

const SPOKEN = {
  shaded: "shaded",
  unshaded: "unshaded",
  fault: "at fault",
  decided: "decided by this step",
  reason: "a reason for this step",
};
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function drawGrid(box, grid, looks, action) {
  const sets = Object.entries(looks).map(([look, cells]) => [look, new Set(cells.map(String))]);
  const entry = box.querySelector("[tabindex='0']")?.dataset.value;
  const label = (text) => element("small", { "aria-hidden": true }, text);

  const cell = (number, key) => {
    const look = sets.filter(([, cells]) => cells.has(key)).map(([name]) => name);
    const spoken = [`(${key}) ${number}`, ...look.map((name) => SPOKEN[name])].join(", ");
    const attributes = { class: ["cell", ...look].join(" "), "aria-label": spoken };
    if (!action) return element("span", { ...attributes, role: "img" }, number);
    return element("button", { ...attributes, "data-do": action, "data-value": key, tabindex: -1 }, number);
  };

  box.style.setProperty("--columns", grid[0].length);
  redraw(box, [
    label(""),
    ...grid[0].map((_, c) => label(c + 1)),
    ...grid.flatMap((row, r) => [label(r + 1), ...row.map((n, c) => cell(n, `${r + 1},${c + 1}`))]),
  ]);

  // Tab enters the grid at one cell, and the arrows do the rest.
  const at = (key) => box.querySelector(`[data-value="${key}"]`);
  (at(entry) ?? at("1,1"))?.setAttribute("tabindex", 0);
  box.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const next = at(event.target.dataset.value.split(",").map((n, i) => +n + ARROWS[event.key][i]));
    if (!next) return;
    box.querySelector("[tabindex='0']").tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  };
}
