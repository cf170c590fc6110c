// The flow of any game against the computer: moves in the URL, replies, undo and advice.
//
// A board knows one game's look, and nothing of the flow. It is an object with:
//   defaults, resets     as for a page; `moves` is among the defaults
//   game(state)          what the server needs to set the game up: { name, ... }
//   humanStarts(state)   whether the user is the first player
//   showsSearch          whether replies come from searchAt, so that it can show them (optional)
//   draw(view, state)    draws the position. `view` is the server's account of it, with `myTurn`,
//                        isMine(turn), and the `position` to send with any question about it.
//   status(view, state)  what to say on the user's turn or at the end
//   follow(view, state)  slow work once it is drawn and the computer has moved (optional)
//   actions              functions of (view, state, data-value, event), which may return changes
//                        to the state, or { move } to play it

import { ask, askOnce } from "./asking.js";
import { $, same, say, words } from "./dom.js";

// Beside the moves, the state holds `advice`, { text, moves }, which stays until the position
// changes; a `remark`, which stays until the user moves; and `from`, the first half of a move.
const unadvised = { advice: null, from: "" };
export const newGame = { moves: "", remark: "", ...unadvised };

// The computer's reply at a turn, with its `account` and `trace`. No search is made twice.
export function searchAt(view, turn) {
  return askOnce("game_reply", { ...view.position, moves: view.moves.slice(0, turn).join(" "), trace: true });
}

export function gamePage(board) {
  let view = null; // of the position on show, which may lag behind the state

  const position = (state) => ({ game: board.game(state), moves: state.moves });
  const after = (move) => ({ moves: [...view.moves, move].join(" "), ...unadvised });

  async function render(state) {
    const found = await askOnce("game_view", position(state));
    const isMine = (turn) => found.by_first_player[turn] === board.humanStarts(state);
    const myTurn = !found.result && isMine(found.moves.length);
    view = { ...found, isMine, myTurn, position: position(state) };
    const moves = view.moves.join(" ");
    if (moves !== state.moves) return { moves, remark: view.damage }; // as when a link was cut off

    board.draw(view, state);
    $("status").textContent = view.result || myTurn ? board.status(view, state) : "The computer is to move.";
    say($("advice"), state.advice?.text, state.remark);
  }

  async function follow(state) {
    if (view.result || view.myTurn) return board.follow?.(view, state);
    const reply = board.showsSearch
      ? searchAt(view, view.moves.length)
      : ask("game_reply", { ...view.position, level: state.level });
    return after((await reply).move);
  }

  // It counts from the state, which quick presses may have taken further back than the view.
  function undo(state) {
    const moves = words(state.moves);
    const myLast = moves.findLastIndex((_, turn) => view?.isMine(turn));
    if (myLast >= 0) return { ...newGame, moves: moves.slice(0, myLast).join(" ") };
  }

  const onBoard = (action) => async (state, value, event) => {
    if (!same(view?.position, position(state))) return; // no clicks on an old position
    const changes = await action(view, state, value, event);
    return changes?.move ? { ...after(changes.move), remark: "" } : changes;
  };

  const hint = async (view) => view.myTurn && { advice: await ask("game_hint", view.position) };
  const actions = Object.entries({ hint, ...board.actions }).map(([verb, action]) => [verb, onBoard(action)]);
  return {
    defaults: board.defaults,
    resets: board.resets,
    render,
    follow,
    actions: { undo, ...Object.fromEntries(actions) },
    replacements: { restart: () => newGame },
  };
}
