import {} from "./theme.js";

// Strings given as children stay text.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// The sentences that Python left on an element for its script: `say(name, ...values)` fills in each %s.
export function wordsOf(element) {
  const words = JSON.parse(element.dataset.words);
  return (name, ...values) => words[name].replaceAll("%s", () => values.shift());
}

// An element outside the page takes the page's type.
export function dressedLike(host, element) {
  element.style.fontFamily = getComputedStyle(host).fontFamily;
  element.classList.add("lab");
  return element;
}

// For what is shown in another document: "light" or "dark".
export const currentTheme = () => getComputedStyle(document.documentElement).colorScheme;

// Listens to the whole window or document for as long as `element` is on the page.
export function listenWhile(element, target, type, listener) {
  target.addEventListener(type, function heard(event) {
    if (element.isConnected) listener(event);
    else target.removeEventListener(type, heard);
  });
}
