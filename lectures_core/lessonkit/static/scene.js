// What every picture does once it is on the page: wires and labels find their places, and pointing links parts.
import { placeTags } from "./tags.js";
import { routeWires } from "./wires.js";

// The lines of a derivation share one picture, in which `rung` is the current one.
export function drawPicture(scene, { picture, rung }) {
  scene.innerHTML = picture;
  scene.querySelector(`[data-line="${rung}"]`)?.setAttribute("aria-current", "step");
  return scene;
}

export function arrange(scene) {
  scene.querySelectorAll(".canvas").forEach(placeTags);
  scene.querySelectorAll(".wired").forEach(routeWires);
}

// Parts with the same key before and after glide from where they were.
export function glide(scene, redraw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const keyed = () =>
    [...scene.querySelectorAll("[data-key]")].flatMap((part) =>
      (part.matches(".line") ? [...part.children] : [part]).map((each, at) => [`${part.dataset.key} ${part.localName} ${at}`, each]),
    );
  const pose = (part) => part.getAttribute("d") ?? part.getBoundingClientRect();
  const before = new Map(keyed().map(([key, part]) => [key, pose(part)]));
  redraw();
  for (const [part, from, to] of keyed().map(([key, part]) => [part, before.get(key), pose(part)])) {
    if (!from) continue;
    const start = typeof from === "string" ? { d: `path("${from}")` } : { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)` };
    part.animate([{ ...start, offset: 0 }], { duration: 280, easing: "ease-out" });
  }
}

// Pointing at a result lights up what it came from. Only a pointer that moves counts, so one that was left
// lying on the picture lights nothing as the steps go by.
export function lightSources(container) {
  let last = "";
  const clear = () => container.querySelectorAll(".lit").forEach((part) => part.classList.remove("lit"));
  function light({ target, screenX, screenY, type }) {
    if (type === "pointermove" && last === `${screenX} ${screenY}`) return;
    last = `${screenX} ${screenY}`;
    clear();
    const result = target.closest("[data-sources]");
    const wanted = new Set(result?.dataset.sources.split(" "));
    result?.classList.add("lit");
    for (const part of result?.closest(".scene").querySelectorAll("[data-name]") ?? []) {
      if (part.dataset.name.split(" ").some((name) => wanted.has(name))) part.classList.add("lit");
    }
  }
  container.addEventListener("pointermove", light);
  container.addEventListener("pointerdown", light);
  container.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && clear());
}
