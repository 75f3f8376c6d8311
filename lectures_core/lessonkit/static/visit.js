// Addresses that this tab has left, so that a menu can lead back to them. A link never depends on these.
const KEY = "word-vectors-lab.visit";

function read() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)) ?? {};
  } catch {
    return {}; // The browser forbids storage.
  }
}

export function remember(route, address, { takesText, isOwnText }) {
  const visit = read();
  visit.lessons = { ...visit.lessons, [route]: { ...address, step: null, present: null } };
  if (takesText) visit.text = address.text ?? null;
  if (isOwnText) visit.ownText = address.text;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(visit));
  } catch {
    // The lessons work without it.
  }
}

export const textInHand = () => read().text ?? null;
export const ownText = () => read().ownText ?? null;

// Where a menu leads: the lesson as it was left, or its example in this language, with the text in hand.
export function resumed(route, language) {
  return { ...(read().lessons?.[route] ?? { examples: language }), text: textInHand() };
}
