// Addresses that this tab has left, so that a menu can lead back to them. A link never depends on these.
import { readStored, writeStored } from "./storage.js";

const KEY = "word-vectors-lab.visit";

const read = () => readStored("sessionStorage", KEY);
const write = (visit) => writeStored("sessionStorage", KEY, JSON.stringify(visit));

export function remember(route, address, { takesText, isOwnText }) {
  const visit = read();
  visit.lessons = { ...visit.lessons, [route]: { ...address, step: null, why: null, present: null, back: null } };
  if (takesText) visit.text = address.text ?? null;
  if (isOwnText) visit.ownText = address.text;
  write(visit);
}

// Returns the ids of all the steps of a lesson that this tab has shown.
export function rememberStep(route, id) {
  const visit = read();
  const shown = new Set(visit.steps?.[route]).add(id);
  write({ ...visit, steps: { ...visit.steps, [route]: [...shown] } });
  return shown;
}

// A lecture's clock outlasts a reload.
export const lectureBegan = () => read().began;
export const beginLecture = (began) => write({ ...read(), began });

export const textInHand = () => read().text ?? null;
export const ownText = () => read().ownText ?? null;

// Where a menu leads: the lesson as it was left, or the short path on its example in this language, with the text in hand.
export function resumed(route, language) {
  return { ...(read().lessons?.[route] ?? { examples: language, path: "short" }), text: textInHand() };
}
