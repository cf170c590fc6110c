// Problems and notes, each beside the field that it is about.

import { $, element, say } from "./dom.js";

function control(field) {
  return [...document.querySelectorAll("main :is(input, textarea)")].find(({ name, id }) => (name || id) === field);
}

// What a reader had to assume about the text in a field.
export function showNotes(field, notes) {
  say(document.querySelector(`main [data-notes="${field}"]`), ...notes);
}

// With `takeCursor`, go to the place at once. That would be rude while the user is typing.
export function showProblem({ message, field, line, column }, takeCursor) {
  clearProblem();
  const problem = element("p", { id: "error", role: "alert" }, message);
  const input = control(field);
  if (!input) {
    if (field) problem.prepend(`${[field, line].filter(Boolean).join(":")}: `); // such as a game's file
    return $("alerts").append(problem);
  }

  input.setAttribute("aria-invalid", true);
  input.setAttribute("aria-describedby", "error");
  (input.closest(".row") ?? input.closest("label")).after(problem);
  if (line && input.matches("textarea, .formula")) {
    const place = placeButton(field, line, column, placeName(input, line, column));
    problem.prepend(place, " ");
    if (takeCursor) place.onclick();
  }
  if (takeCursor) problem.scrollIntoView({ block: "nearest" });
}

export function clearProblem() {
  $("error")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) {
    document.querySelector(`main [${name}]`)?.removeAttribute(name);
  }
}

// A button that takes the cursor to a place in a field.
export function placeButton(field, line, column, label) {
  const button = element("button", { type: "button", class: "cursor" }, label);
  button.onclick = () => moveCursor(control(field), line, column ?? 1);
  return button;
}

function placeName(input, line, column) {
  if (!column) return `Line ${line}`;
  return input.matches("textarea") ? `Line ${line}, column ${column}` : `Column ${column}`;
}

function moveCursor(textarea, line, column) {
  const lines = textarea.value.split("\n");
  // The server counts characters, and a textarea counts UTF-16 units.
  const start = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const offset = [...lines.slice(0, line - 1), start].join("\n").length;
  textarea.blur(); // it scrolls to its cursor only as it gains the focus
  textarea.setSelectionRange(offset, offset);
  textarea.focus();
}
