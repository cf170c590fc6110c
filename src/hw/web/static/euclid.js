import { $, ask, askOnce, element, words } from "./common.js";

async function render({ a, b, first, moves }) {
  const played = words(moves);
  const isMine = (turn) => (turn % 2 === 0) === (first === "human");
  const search = (turn) => askOnce("euclid_search", { a, b, moves: played.slice(0, turn).join(" ") });
  const hadFocus = $("legal").contains(document.activeElement) || document.activeElement === document.body;

  $("legal").replaceChildren();
  const { shown, legal } = await ask("euclid_board", { a, b, moves });
  const mine = isMine(played.length);
  $("shown").replaceChildren(...shown.map((number) => element("span", {}, number)));
  if (legal.length && !mine) {
    $("status").textContent = "The computer is thinking…";
    return { moves: [...played, (await search(played.length)).move].join(" ") };
  }

  const reply = played.length ? `The computer added ${played.at(-1)}. ` : "";
  const result = `No new difference is left. ${mine ? "The computer wins" : "You win"}.`;
  $("status").textContent = legal.length ? `${reply}Pick a difference:` : result;
  const button = (number) => element("button", { "data-do": "add", "data-value": number }, number);
  $("legal").replaceChildren(...legal.map(button));
  if (hadFocus && played.length) $("legal").firstChild?.focus({ preventScroll: true });

  $("replies").replaceChildren();
  for (const turn of [...played.keys()].reverse().filter((turn) => !isMine(turn))) {
    const { summary, trace } = await search(turn);
    const heading = element("summary", {}, `Move ${turn + 1}: it added ${played[turn]}. ${summary}`);
    const open = $("replies").children.length ? {} : { open: "" };
    $("replies").append(element("details", open, heading, element("pre", {}, trace.join("\n"))));
  }
}

const fresh = { moves: "" };

export default {
  defaults: { a: "3", b: "7", first: "human", ...fresh },
  resets: { a: fresh, b: fresh, first: fresh },
  render,
  actions: {
    add: (state, number) => ({ moves: [...words(state.moves), number].join(" ") }),
    restart: () => fresh,
  },
};
