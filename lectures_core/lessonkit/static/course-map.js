// The course map, with the progress that this browser holds.
import { saveFile } from "./files.js";
import { loadProgress, progressFile, progressIn } from "./progress.js";
import {} from "./theme.js";

export function showMap(element, markup) {
  const part = (selector) => element.querySelector(selector);
  element.classList.add("course-map");
  element.innerHTML = markup;
  const lessons = new Map([...element.querySelectorAll("a.lesson")].map((card) => [card, progressIn(card.dataset.go)]));
  for (const [card, done] of lessons) {
    for (const mark of card.querySelectorAll("[data-achievement]")) {
      if (done[mark.dataset.achievement]) Object.assign(mark, { className: "earned", title: mark.dataset.earned });
    }
  }
  const [upNext] = [...lessons].find(([, done]) => !done.watched && !done.solved) ?? [part("[data-go=train]")];
  upNext.classList.add("up-next");
  if (upNext !== part("a.lesson")) {
    const start = part(".start");
    Object.assign(start, { textContent: `${start.dataset.continue} ${upNext.querySelector("b").textContent} →`, href: upNext.href });
    start.dataset.go = upNext.dataset.go;
  }
  part(".tally").textContent = [...lessons.values()].filter((done) => done.mastered).length;

  part(".save").onclick = () => saveFile("word-vectors-progress.json", progressFile(), "application/json");
  part(".load").onclick = () => part("[type=file]").click();
  part("[type=file]").onchange = async ({ target }) => {
    const outcome = loadProgress(await target.files[0].text());
    showMap(element, markup);
    part(`[data-outcome=${outcome}]`).hidden = false;
    part(".load").focus();
    part("[role=alert]").scrollIntoView({ block: "nearest" });
  };
}
