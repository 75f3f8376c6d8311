// Brings elements up to date in place, so that the focus, open panels and players stay as they are.
const ALIKE = (a, b) => a.nodeName === b.nodeName && a.id === b.id && a.classList?.contains("walkthrough") === b.classList?.contains("walkthrough");

const lent = new WeakMap();

// Moves an element elsewhere, where it is still kept up to date. Returns the function that brings it back.
export function lend(element, borrower) {
  const stub = document.createComment("lent");
  element.replaceWith(stub);
  borrower.append(element);
  lent.set(stub, element);
  return () => stub.replaceWith(element);
}

function morphChildren(old, fresh, spared) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((child, at) => {
    const present = lent.get(old.childNodes[at]) ?? old.childNodes[at];
    if (!present) old.append(child);
    else if (ALIKE(present, child)) morphNode(present, child, spared);
    else present.replaceWith(child);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function morphNode(old, fresh, spared) {
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  if (old.matches(".walkthrough")) return void (old.firstElementChild.textContent = fresh.firstElementChild.textContent);
  if (old.matches(".sections")) return;
  const isField = old.matches("input, textarea, select");
  if (!isField && !old.querySelector("input, textarea, select") && old.isEqualNode(fresh)) return;
  // An answer that has not been sent is in no address, and stays in its box.
  const keepsValue = old === spared || (old.matches(".answer") && old.defaultValue === fresh.defaultValue);
  const { value, checked } = fresh;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const each of fresh.attributes) if (old.getAttribute(each.name) !== each.value) old.setAttribute(each.name, each.value);
  if (old.matches("select")) old.replaceChildren(...fresh.children);
  else if (!old.matches("textarea")) morphChildren(old, fresh, spared);
  if (isField && (!keepsValue || old.matches("select")) && old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

// The value of the `spared` field is left alone, since the reader is at work in it.
export function morph(element, markup, spared = null) {
  morphChildren(element, Object.assign(document.createElement("template"), { innerHTML: markup }).content, spared);
}
