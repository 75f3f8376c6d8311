// The host inside the cell's frame. It runs beside the kit's scripts, and imports them as they do one another.
import { keepAddressIn } from "./address.js";
import { make } from "./dom.js";
import { showLesson } from "./page.js";
import { lectern } from "./present.js";

const { place, ask, dress } = frameElement.host;
const language = (document.documentElement.lang = place.language ??= place.parameters.lang ?? "en");
const main = document.body.appendChild(make("main"));

function open(route, parameters) {
  place.route = route;
  keepAddressIn(place, parameters);
  main.replaceChildren(make("div"));
  showLesson(main.firstChild, { route, language, ask, go });
}

function go(route, parameters) {
  main.style.minHeight = `${main.offsetHeight}px`; // Or the notebook would jump while the next lesson is on its way.
  open(route, parameters);
  new MutationObserver((changes, observer) => {
    observer.disconnect();
    main.style.minHeight = "";
    frameElement.scrollIntoView();
    if (!lectern()) main.querySelector(".player")?.focus({ preventScroll: true });
  }).observe(main.firstChild, { childList: true });
}

// Frames share their tab's storage, through which one cell's text would reach another's next lesson.
const visit = new Map();
Object.defineProperty(window, "sessionStorage", { value: { getItem: (key) => visit.get(key) ?? null, setItem: (key, value) => visit.set(key, value) } });

// A lesson has no address to open in another tab, so every kind of click on a link to one opens it here.
function openHere(event) {
  const link = event.target.closest(".onward a, a.term");
  if (!link || !(event.button === 1 || event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  link.click();
}
for (const type of ["click", "auxclick"]) document.addEventListener(type, openHere);

new ResizeObserver(() => {
  frameElement.style.height = `${Math.ceil(document.body.getBoundingClientRect().height)}px`;
  if (lectern()) frameElement.scrollIntoView({ block: "nearest" });
}).observe(document.body);

dress();
open(place.route, place.parameters);
