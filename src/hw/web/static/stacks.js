// The boards of tic-tac-toe and Connect Four. Move n adds a mark to the nth stack of places.

import { $, classes, element, redraw } from "./dom.js";

function drawStack(view, state, places, move, noun) {
  const filled = places.filter(({ mark }) => mark);
  const open = view.myTurn && view.legal.includes(move);
  const place = ({ mark, wins }, height) => {
    const next = open && height === filled.length; // it previews the user's mark
    const glow = next && state.advice?.moves.includes(move);
    const last = move === view.moves.at(-1) && height === filled.length - 1;
    return element("span", { class: classes({ place: true, wins, next, glow, last }), "data-mark": next ? view.me : mark });
  };
  const spoken = `${noun} ${move}: ${filled.map(({ mark }) => mark).join(", ") || "empty"}`;
  const attributes = { "data-do": "move", "data-value": move, "aria-label": spoken, "aria-disabled": !open };
  return element("button", attributes, ...places.map(place), element("small", {}, move));
}

const board = (noun) => ({
  draw(view, state) {
    redraw($("stacks"), view.stacks.map((places, index) => drawStack(view, state, places, String(index + 1), noun)));
  },
});

export const tictactoe = board("Square");
export const connect4 = board("Column");
