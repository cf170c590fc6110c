// The board of Euclid's game, and the search behind the computer's replies.

import { $, element, redraw } from "./dom.js";
import { newGame, searchAt } from "./game.js";

const replies = (view) => [...view.moves.keys()].filter((turn) => !view.isMine(turn));

// One search is on show: the one asked for in this position, or else the latest.
function explained(view, { moves, why }) {
  return why?.moves === moves ? why.turn : replies(view).at(-1);
}

function draw(view, state) {
  const lostFocus = document.activeElement === document.body;
  const choice = (number) => element("button", { "data-do": "add", "data-value": number }, number);
  redraw($("legal"), view.myTurn ? view.legal.map(choice) : []);
  if (lostFocus && view.moves.length) $("legal").firstChild?.focus({ preventScroll: true });
  redraw($("shown"), view.shown.map((number) => element("span", {}, number)));

  const reply = (turn) => {
    const attributes = { "data-do": "why", "data-value": turn, "aria-pressed": turn === explained(view, state) };
    return element("button", attributes, view.moves[turn]);
  };
  redraw($("replies"), replies(view).map(reply));
  $("summary").textContent = $("trace").textContent = "";
}

function status(view) {
  const last = view.moves.length - 1;
  if (view.result) return `No new difference is left. ${view.isMine(last + 1) ? "The computer wins" : "You win"}.`;
  return `${last >= 0 ? `The computer added ${view.moves[last]}. ` : ""}Pick a difference:`;
}

async function follow(view, state) {
  const turn = explained(view, state);
  if (turn === undefined) return;
  const { account, trace } = await searchAt(view, turn);
  $("summary").textContent = `Move ${turn + 1}: it added ${view.moves[turn]}. ${account}`;
  $("trace").textContent = trace.join("\n");
}

export default {
  defaults: { a: "3", b: "7", first: "human", moves: "" },
  resets: { a: newGame, b: newGame, first: newGame },
  game: ({ a, b }) => ({ name: "euclid", a, b }),
  humanStarts: ({ first }) => first === "human",
  showsSearch: true,
  draw,
  status,
  follow,
  actions: {
    add: (view, _, number) => view.myTurn && { move: number },
    why: (_, { moves }, turn) => ({ why: { moves, turn: Number(turn) } }),
  },
};
