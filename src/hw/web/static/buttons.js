// The boards on which each legal move is a button: Euclid's game, and any game of the user's.

import { $, classes, element, redraw } from "./dom.js";
import { PLAIN, newGame } from "./game.js";

function drawChoices(view, state) {
  const lostFocus = document.activeElement === document.body;
  const choice = (move) => {
    const look = classes({ glow: state.advice?.moves.includes(move) });
    return element("button", { class: look, "data-do": "move", "data-value": move }, move);
  };
  redraw($("legal"), view.myTurn ? view.legal.map(choice) : []);
  if (lostFocus && view.moves.length) $("legal").firstChild?.focus({ preventScroll: true });
}

export const euclid = {
  defaults: { a: "3", b: "7", ...PLAIN.defaults, trace: "1" },
  resets: { a: newGame, b: newGame, first: newGame },
  verb: "added",
  setup: ({ a, b }) => ({ a, b }),
  prompt: () => "Pick a difference:",
  draw(view, state) {
    drawChoices(view, state);
    const disc = (number) => element("span", { class: classes({ last: String(number) === view.moves.at(-1) }) }, number);
    redraw($("shown"), view.shown.map(disc));
  },
};

export const own = {
  separator: "\n",
  draw(view, state) {
    $("position").textContent = view.text;
    drawChoices(view, state);
  },
};
