import { $, ask, askOnce, classes, element, redraw, words } from "./common.js";

let board; // the server's account of the position on show

const game = ({ points, moves }) => ({ points, moves });
const myTurn = (state) => board && !board.result && board.mover === state.human;

function draw(state, suggested = []) {
  const place = (point) => {
    const angle = (2 * Math.PI * board.points.indexOf(point)) / board.points.length;
    return [100 * Math.sin(angle), -100 * Math.cos(angle)];
  };

  const edge = (name) => {
    const [[x1, y1], [x2, y2]] = [...name].map(place);
    const owner = ["RED", "BLUE"].find((colour) => board.owned[colour].includes(name));
    const unsafe = state.unsafe && board.unsafe[state.human]?.includes(name);
    const look = classes({ edge: true, [owner ?? "free"]: true, unsafe, glow: suggested.includes(name) });
    const line = (kind) => element("svg:line", { x1, y1, x2, y2, class: kind });
    const action = owner ? {} : { "data-do": "edge", "data-value": name };
    const group = element("svg:g", { class: look, ...action }, line("reach"), line("ink"));
    const at = { x: x1 + 0.4 * (x2 - x1), y: y1 + 0.4 * (y2 - y1) };
    if (unsafe) group.append(element("svg:text", at, "×"));
    return group;
  };

  const point = (name) => {
    const [x, y] = place(name);
    const attributes = {
      class: "point",
      role: "button",
      tabindex: 0,
      "aria-pressed": name === state.from,
      "data-do": "point",
      "data-value": name,
    };
    const disc = element("svg:circle", { cx: x, cy: y, r: 12 });
    return element("svg:g", attributes, disc, element("svg:text", { x, y }, name));
  };

  const corners = [...new Set(board.triangle.join(""))].map(place);
  const triangle = element("svg:polygon", { class: "triangle", points: corners.join(" ") });
  const edges = board.edges.map(edge).sort((a, b) => b.matches(".free") - a.matches(".free"));
  redraw($("board"), [triangle, ...edges, ...board.points.map(point)]);
}

async function render(state) {
  if (board?.moves.join(" ") !== state.moves) board = null; // no clicks on an old position
  board = await ask("sim_board", game(state));
  draw(state);
  const last = board.moves.at(-1);
  const turn = `${last ? `The computer took ${last}. ` : ""}Your move, as ${state.human}.`;
  $("status").textContent = board.result ?? (myTurn(state) ? turn : "The computer is thinking…");
  $("moves").textContent = last ? `Moves: ${board.moves.join(" ")}` : "";
  $("advice").textContent = "";
  if (board.result) {
    const review = await askOnce("sim_review", game(state));
    $("advice").textContent = review;
  } else if (!myTurn(state)) {
    const reply = await ask("sim_reply", { ...game(state), level: state.level });
    return { moves: [...board.moves, reply].join(" ") };
  }
}

async function claim(state, edge) {
  if (!myTurn(state)) return;
  const moves = [...board.moves, edge].join(" ");
  await ask("sim_board", { points: state.points, moves }); // refuses a taken edge, with the reason
  return { moves, from: "" };
}

async function advise(question, state) {
  if (!myTurn(state)) return;
  const { edges, text } = await ask(question, game(state));
  draw(state, edges);
  $("advice").textContent = text;
}

const fresh = { moves: "", from: "" };

export default {
  defaults: { points: "8", level: "perfect", human: "RED", unsafe: "", ...fresh },
  resets: { points: fresh, human: fresh },
  render,
  actions: {
    edge: claim,
    point(state, point) {
      if (!myTurn(state)) return;
      if (state.from && state.from !== point) return claim(state, [state.from, point].sort().join(""));
      return { from: state.from ? "" : point };
    },
    undo(state) {
      const moves = board?.moves ?? words(state.moves);
      const myLast = moves.findLastIndex((_, turn) => turn % 2 === (state.human === "RED" ? 0 : 1));
      if (myLast >= 0) return { moves: moves.slice(0, myLast).join(" "), from: "" };
    },
    hint: (state) => advise("sim_hint", state),
    winning: (state) => advise("sim_winning_moves", state),
    restart: () => fresh,
  },
};
