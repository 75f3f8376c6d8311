// Elements for the live view. Text goes in as text, never as markup.
export function add(parent, tag, attributes = {}, text = "") {
  const inDrawing = tag === "svg" || parent instanceof SVGElement;
  const element = inDrawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  element.textContent = text;
  return parent.appendChild(set(element, attributes));
}

export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

// Writing the same text again would make a screen reader repeat it.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// A label from the catalogue, with a value in each of its blanks.
export const filled = (label, ...values) => label.replaceAll("%s", () => values.shift());
