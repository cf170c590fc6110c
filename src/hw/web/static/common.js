// What the pages share: asking the server, and building elements.

export const $ = (id) => document.querySelector(`main #${id}`);
export const words = (text) => text.split(" ").filter(Boolean);

// Thrown in place of an answer that arrives after the page has moved on.
export class Stale extends Error {}

let era = 0;
let waiting = 0;
const remembered = new Map();

export function moveOn() {
  era += 1;
  waiting = 0;
  document.getElementById("busy").hidden = true;
}

export function ask(question, details = {}) {
  return current(post(question, details));
}

// For a question whose answer is slow and never changes.
export function askOnce(question, details) {
  const key = JSON.stringify([question, details]);
  if (!remembered.has(key)) {
    remembered.set(key, post(question, details));
    remembered.get(key).catch(() => remembered.delete(key));
  }
  return current(remembered.get(key));
}

// For a question that replaces what is on the page: nothing can be changed until it is answered.
export async function askAndWait(question, details) {
  const [main, focused] = [document.querySelector("main"), document.activeElement];
  main.inert = true;
  try {
    return await ask(question, details);
  } finally {
    main.inert = false;
    focused.focus();
  }
}

async function post(question, details) {
  const response = await fetch(`api/${question}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(details),
  }).catch(() => {
    throw new Error("The server does not answer. Is hw web still running?");
  });
  const { answer, error } = await response.json();
  if (error) throw new Error(error);
  return answer;
}

async function current(answer) {
  const asked = era;
  waiting += 1;
  document.getElementById("busy").hidden = false;
  await answer.catch(() => {});
  if (asked !== era) throw new Stale();
  waiting -= 1;
  document.getElementById("busy").hidden = waiting === 0;
  return answer;
}

// Children that are strings become text, never markup.
export function element(tag, attributes = {}, ...children) {
  const node = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function classes(wanted) {
  return Object.keys(wanted).filter((name) => wanted[name]).join(" ");
}

// Redraw a box, and keep the keyboard's focus on the control with the same data-value.
export function redraw(box, children) {
  const focused = box.contains(document.activeElement) && document.activeElement.dataset.value;
  box.replaceChildren(...children);
  if (focused) box.querySelector(`[data-value="${focused}"]`)?.focus({ preventScroll: true });
}
