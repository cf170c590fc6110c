// The page of any game against the computer: moves in the URL, replies, undo, hints and reasons.
//
// A board knows one game's look, and nothing of the flow. It is an object with draw(view, state),
// where `view` is the server's account of the position, with `myTurn`, isMine(turn), and the
// `position` to send with any question about it. A board may also replace any part of PLAIN.

import { visit } from "./address.js";
import { ask, askOnce } from "./asking.js";
import { $, element, redraw, same, say } from "./dom.js";

// Beside the moves, the state holds `advice`, { text, moves }, and the turn that the user has
// `picked`, which stay until the position changes; a `remark`, which stays until the user moves;
// and `from`, the first half of a move.
const unadvised = { advice: null, picked: null, from: "" };
export const newGame = { moves: "", remark: "", ...unadvised };

export const PLAIN = {
  defaults: { first: "human", level: "strong", trace: "", moves: "" }, // these two as for a page
  resets: { first: newGame },
  separator: " ", // between the moves in the URL
  verb: "played",
  setup: (state) => ({}), // what the server needs beside the game's name
  humanStarts: (state) => state.first === "human",
  prompt: (side) => `Your move, as ${side}.`,
  follow: (view, state) => {}, // slow work once the computer has moved
  actions: {}, // functions of (view, state, data-value, event); one returns { move } to play it
};

export function gamePage(name, itsBoard) {
  const board = { ...PLAIN, ...itsBoard };
  const searches = new Map(); // the replies that came with a trace, so that none is sought twice
  let view = null; // of the position on show, which may lag behind the state

  const link = (state) => ({ game: { name, ...board.setup(state) }, moves: state.moves });
  const withMoves = (moves) => ({ moves: moves.join(board.separator), ...unadvised });
  const before = (turn) => ({ ...view.position, moves: view.moves.slice(0, turn) });
  const subject = (state) => state.picked ?? view.moves.findLastIndex((_, turn) => view.isReply(turn));

  async function render(state) {
    const found = await askOnce("game_view", link(state));
    const [me, computer] = board.humanStarts(state) ? found.sides : [...found.sides].reverse();
    view = {
      ...found,
      me,
      link: link(state),
      position: { ...link(state), moves: found.moves },
      myTurn: found.movers.at(-1) === me,
      isMine: (turn) => found.movers[turn] === me,
      isReply: (turn) => found.movers[turn] === computer,
    };
    const { moves } = withMoves(view.moves);
    if (moves !== state.moves) return { moves, remark: view.damage }; // as when a link was cut off

    board.draw(view, state);
    drawMoves(view, subject(state));
    const headline = status(view, board);
    $("status").textContent = headline;
    say($("advice"), view.result !== headline && view.result, state.advice?.text, state.remark);
    $("search").hidden = !state.trace || subject(state) < 0;
    $("sides").textContent = sides(view);
    $("summary").textContent = $("trace").textContent = "";
    enable({ undo: view.movers.slice(0, -1).includes(me), hint: view.myTurn, winning: view.myTurn, why: subject(state) >= 0 });
  }

  async function follow(state) {
    if (!view.result && !view.myTurn) return withMoves([...view.moves, (await reply(view.moves.length, state)).move]);
    if (!$("search").hidden) await drawSearch(subject(state), state);
    return board.follow(view, state);
  }

  const keyOf = (turn, { level }) => JSON.stringify([before(turn), level]);

  async function reply(turn, state) {
    const found = await ask("game_reply", { ...before(turn), level: state.level, trace: Boolean(state.trace) });
    if (state.trace) searches.set(keyOf(turn, state), found);
    return found;
  }

  // A move from a link has left no trace, so the opponent is asked again.
  async function drawSearch(turn, state) {
    const { move, account, trace } = searches.get(keyOf(turn, state)) ?? (await reply(turn, state));
    const again = move === view.moves[turn] ? "" : ` Asked again, it chose ${move}.`;
    $("summary").textContent = `Move ${turn + 1}: it ${board.verb} ${view.moves[turn]}.${again} ${account}`;
    $("trace").textContent = trace.join("\n");
  }

  async function why(view, state) {
    const turn = subject(state);
    if (turn < 0) return;
    const { tree, bounds: [low = "", high = ""], notes } = await ask("game_why", before(turn + 1));
    const played = `${document.querySelector("h1").textContent}, move ${turn + 1}: the computer ${board.verb} ${view.moves[turn]}.`;
    const search = ["This is a fresh search of that position, with its move leftmost", ...notes].join("; ");
    const about = `${played} ${search}. ${sides(view)}`;
    visit("tree", { text: tree, edges: "1", low, high, about });
  }

  // It counts from the state, which quick presses may have taken further back than the view.
  function undo(state) {
    const moves = state.moves.split(board.separator).filter(Boolean);
    const myLast = moves.findLastIndex((_, turn) => view?.isMine(turn));
    if (myLast >= 0) return { ...withMoves(moves.slice(0, myLast)), remark: "" };
  }

  const onBoard = (action) => async (state, value, event) => {
    if (!same(view?.link, link(state))) return; // no clicks on an old position
    const changes = await action(view, state, value, event);
    return changes?.move === undefined ? changes : { ...withMoves([...view.moves, changes.move]), remark: "" };
  };

  const actions = {
    move: (view, _, move) => (view.myTurn && view.legal.includes(move) ? { move } : null),
    hint: async (view) => (view.myTurn ? { advice: await ask("game_hint", view.position) } : null),
    pick: (view, _, turn) => ({ picked: Number(turn) }),
    why,
    ...board.actions,
  };
  return {
    defaults: board.defaults,
    resets: board.resets,
    render,
    follow,
    actions: { undo, ...Object.fromEntries(Object.entries(actions).map(([verb, action]) => [verb, onBoard(action)])) },
    replacements: { restart: () => newGame },
  };
}

function sides({ me, max }) {
  return me === max ? "You are MAX, and the computer wants low values." : "You are MIN, and the computer wants high values.";
}

const MOST_MOVES_TOLD = 6;

function status(view, board) {
  if (view.result) return !view.winner ? "It is a draw." : view.winner === view.me ? "You win." : "The computer wins.";
  const tell = (turn) => `${view.isReply(turn) ? `The computer ${board.verb}` : "Chance gave"} ${view.moves[turn]}.`;
  const since = [...view.moves.keys()].slice(view.moves.findLastIndex((_, turn) => view.isMine(turn)) + 1);
  const next = view.myTurn ? board.prompt(view.me) : "The computer is to move.";
  return [...since.slice(-MOST_MOVES_TOLD).map(tell), next].join(" ");
}

function drawMoves(view, subject) {
  const chip = (move, turn) => {
    const title = `Move ${turn + 1}, by ${view.movers[turn]}`;
    if (!view.isReply(turn)) return element("span", { title }, move);
    return element("button", { title, "data-do": "pick", "data-value": turn, "aria-pressed": turn === subject }, move);
  };
  redraw($("moves"), view.moves.map(chip));
}

// Not by `disabled`, which would take the keyboard's focus away.
function enable(tools) {
  for (const tool of document.querySelectorAll(".tools > button")) tool.ariaDisabled = !tools[tool.dataset.do];
}
