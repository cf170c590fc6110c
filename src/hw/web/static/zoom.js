// An SVG picture in a box that scrolls. A zoom of null fits the box, as far as that stays legible.

const LEAST_LEGIBLE = 0.85; // the smallest labels are then 10 pixels high
const [LEAST, MOST] = [0.05, 3];
const STEP = 1.4;

const naturalWidth = (box) => box.firstElementChild.viewBox.baseVal.width;
const byHeight = (box) => Math.min(1, (parseInt(getComputedStyle(box).maxHeight) - 3) / box.firstElementChild.viewBox.baseVal.height);
const fitting = (box) => Math.min(byHeight(box), box.clientWidth / naturalWidth(box));
const scale = (box, zoom) => zoom ?? Math.max(LEAST_LEGIBLE, fitting(box));

// What was in the middle of the box stays there.
export function applyZoom(box, zoom) {
  const middle = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
  const width = naturalWidth(box);
  box.style.setProperty("--least", `${width * (zoom ?? LEAST_LEGIBLE)}px`);
  box.style.setProperty("--most", `${width * (zoom ?? byHeight(box))}px`);
  box.scrollLeft = Math.round(middle * box.scrollWidth - box.clientWidth / 2);
}

// `how` is "in", "out" or "fit".
export function zoomed(box, zoom, how) {
  if (!box.firstElementChild) return zoom;
  if (how === "fit") return fitting(box);
  return Math.max(LEAST, Math.min(MOST, scale(box, zoom) * (how === "in" ? STEP : 1 / STEP)));
}
