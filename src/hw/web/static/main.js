// Shows the page that the URL names. The URL holds all the state: #page?name=value&...
//
// A page is an object with:
//   defaults        its state when the URL says nothing
//   resets          for a control's name, the state that its change makes void
//   render(state)   draws it, and may return changes to the state, such as the computer's move
//   actions         for each data-do, a function of (state, data-value) that may return changes

import { Stale, moveOn } from "./common.js";
import euclid from "./euclid.js";
import hitori from "./hitori.js";
import logic from "./logic.js";
import sim from "./sim.js";
import tree from "./tree.js";

const pages = new Map(Object.entries({ sim, euclid, tree, hitori, logic }));
const main = document.querySelector("main");
const errorBox = document.getElementById("error");
let name, page, state;

function open() {
  const [, wanted, query] = location.hash.match(/^#?([^?]*)\??(.*)/s);
  name = pages.has(wanted) ? wanted : "sim";
  page = pages.get(name);
  state = page.defaults;
  document.title = `${link().textContent} · hw`;
  for (const each of document.querySelectorAll("nav a")) {
    each.ariaCurrent = each === link() ? "page" : null;
  }
  main.className = name;
  main.inert = false;
  main.replaceChildren(document.getElementById(name).content.cloneNode(true));
  update(Object.fromEntries([...new URLSearchParams(query)].filter(isOffered)));
}

// A link may hold a value that its menu does not have.
function isOffered([key, value]) {
  const menu = [...main.querySelectorAll("select")].find((select) => select.name === key);
  return !menu || [...menu.options].some((option) => option.value === value);
}

function link() {
  return [...document.querySelectorAll("nav a")].find((a) => a.hash.split("?")[0] === `#${name}`);
}

function remember(changes) {
  state = { ...state, ...changes };
  const changed = Object.keys(page.defaults).filter((key) => state[key] !== page.defaults[key]);
  const query = new URLSearchParams(changed.map((key) => [key, state[key]])).toString();
  link().hash = query ? `${name}?${query}` : name; // so that coming back to the page loses nothing
  history.replaceState(null, "", link().hash);
}

function update(changes) {
  moveOn();
  remember(changes);
  for (const control of main.querySelectorAll("[name]")) {
    if (control.type === "checkbox") control.checked = Boolean(state[control.name]);
    else if (control.value !== state[control.name]) control.value = state[control.name];
  }
  attempt(() => page.render(state));
}

async function attempt(work) {
  errorBox.hidden = true;
  try {
    const changes = await work();
    if (changes) update(changes);
  } catch (error) {
    if (error instanceof Stale) return;
    errorBox.textContent = error.message;
    errorBox.hidden = false;
  }
}

function act(control) {
  if (control) attempt(() => page.actions[control.dataset.do](state, control.dataset.value));
}

let typing;
main.addEventListener("input", ({ target }) => {
  if (!target.name) return;
  const value = target.type === "checkbox" ? (target.checked ? "1" : "") : target.value;
  remember({ [target.name]: value, ...page.resets[target.name] });
  const typedAt = state;
  clearTimeout(typing);
  typing = setTimeout(() => state === typedAt && update({}), target.matches("textarea") ? 400 : 0);
});
main.addEventListener("click", ({ target }) => act(target.closest("[data-do]:not(form)")));
main.addEventListener("submit", (event) => {
  event.preventDefault();
  act(event.target);
});
main.addEventListener("keydown", (event) => {
  if (["Enter", " "].includes(event.key) && event.target.matches("svg [data-do]")) {
    event.preventDefault();
    act(event.target);
  }
});
addEventListener("hashchange", open);
open();
