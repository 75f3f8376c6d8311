// Frames as slides of one fixed size, laid out off screen for printing or for an image.
import { dressedLike, make } from "./dom.js";
import { fitPicture, fitText, roomIn } from "./fitting.js";
import { arrange, drawPicture } from "./scene.js";

// Paper cannot scroll, so nothing is too small to be better than cut.
const SMALLEST_ON_PAPER = 0.2;

function slideOf(title, frame) {
  const box = (className, innerHTML) => make("div", { className }, make("div", { innerHTML }));
  const heading = make("div", { className: "top-bar" }, make("b", {}, title), make("span", {}, frame.stage), make("span", { className: "count", innerHTML: frame.count }));
  return make(
    "section",
    { className: `player slide ${frame.card ? "all-picture" : ""}` },
    heading,
    make("p", { className: "refusal", innerHTML: frame.alert ?? "" }),
    make("div", { className: "picture" }, drawPicture(make("div", { className: "scene" }), frame)),
    make("p", { className: "footnote", innerHTML: frame.footnote ?? "" }),
    box("caption", frame.caption),
    make("div", { className: "formulas" }, box("formula symbols", frame.symbols), box("formula numbers", frame.numbers)),
  );
}

function fitSlide(slide) {
  const [picture, scene] = [slide.querySelector(".picture"), slide.querySelector(".scene")];
  const room = roomIn(picture);
  fitPicture(scene, room);
  arrange(scene);
  scene.style.scale = Math.min(1, room.width / scene.scrollWidth, room.height / scene.scrollHeight);
  for (const text of slide.querySelectorAll(":is(.caption, .formula) > div")) fitText(text, SMALLEST_ON_PAPER);
}

export function clearSlides() {
  document.querySelector(".slides")?.remove();
  document.documentElement.classList.remove("on-paper");
}

export function layOutSlides(root, frames) {
  clearSlides();
  const deck = dressedLike(root, make("div", { className: "slides", ariaHidden: true }, ...frames.map((frame) => slideOf(root.ariaLabel, frame))));
  for (const link of deck.querySelectorAll("a.term")) link.removeAttribute("href");
  document.documentElement.classList.add("on-paper");
  document.body.append(deck);
  [...deck.children].forEach(fitSlide);
  return deck;
}
