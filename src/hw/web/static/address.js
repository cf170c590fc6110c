// Where the state is kept: in the URL, as #page?name=value&...
//
// Browsers refuse to have the URL rewritten more than a few times a second, so it may lag. The tab's
// storage never does. It has the latest link, for a reload, and each page's, for the navigation.

const LAG_MS = 350; // Safari allows 100 changes in 30 seconds

let unwritten = null;
let timer = null;
let reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";

export function read() {
  const link = (reloaded && recall("latest")) || location.hash;
  reloaded = false;
  const [, name, query] = link.match(/^#?([^?]*)\??(.*)/s);
  unwritten = null; // it was meant for the history entry that has been left
  // This way of decoding, unlike decodeURIComponent, bears a link that was cut off.
  return { name: new URLSearchParams(`name=${name}`).get("name"), values: Object.fromEntries(new URLSearchParams(query)) };
}

export function write(name, values) {
  unwritten = linkTo(name, values);
  store(`page ${name}`, unwritten);
  store("latest", unwritten);
  if (!timer) catchUp();
}

// Leave the state as it stands in the browser's history, for Back to restore.
export function checkpoint() {
  flush();
  history.pushState(null, "", location.hash);
}

// Go to another page, as a link would.
export function visit(name, values) {
  flush();
  location.hash = linkTo(name, values);
}

export function flush() {
  if (unwritten && unwritten !== location.hash) history.replaceState(null, "", unwritten);
  unwritten = null;
}

export const latestLink = (name) => recall(`page ${name}`) ?? linkTo(name, {});

function linkTo(name, values) {
  const query = new URLSearchParams(values).toString();
  return `#${encodeURIComponent(name)}${query && "?"}${query}`;
}

function catchUp() {
  timer = unwritten && setTimeout(catchUp, LAG_MS);
  flush();
}

// Storage may be switched off or full. This copy then serves until a reload.
const stored = new Map();

function store(key, value) {
  stored.set(key, value);
  try {
    sessionStorage.removeItem(key); // if there is no room, an old link must not pass for the latest
    sessionStorage.setItem(key, value);
  } catch {}
}

function recall(key) {
  try {
    return stored.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}
