// The course map, with the progress that this browser holds.
import { keepLinksInSession } from "./links.js";
import { readProgress } from "./kit/progress.js";

const ACHIEVEMENTS = { watched: ["▶", "stepped to the end"], predicted: ["?", "prediction made"], solved: ["✓", "exercise solved"] };

const mark = (achievement, earned) => {
  const [sign, meaning] = ACHIEVEMENTS[achievement];
  const label = earned ? meaning : `not yet: ${meaning}`;
  return `<i class="${earned ? "earned" : ""}" role="img" aria-label="${label}" title="${label}">${earned ? sign : ""}</i>`;
};

export default function (element, send) {
  element.classList.add("course-map");
  keepLinksInSession(element, send);
  return (markup) => {
    element.innerHTML = markup;
    const progress = readProgress();
    const lessons = [...element.querySelectorAll("a.lesson")];
    const done = (card) => progress[card.dataset.go] ?? {};
    for (const card of lessons) {
      const marks = Object.keys(ACHIEVEMENTS).map((achievement) => mark(achievement, done(card)[achievement]));
      card.insertAdjacentHTML("beforeend", `<span class="marks">${marks.join("")}</span>`);
    }
    const upNext = lessons.find((card) => !done(card).watched && !done(card).solved) ?? element.querySelector("[data-go=train]");
    upNext.classList.add("up-next");
    if (upNext !== lessons[0]) {
      const start = element.querySelector(".start");
      start.textContent = `Continue: ${upNext.querySelector("b").textContent} →`;
      start.href = upNext.href;
      start.dataset.go = upNext.dataset.go;
    }
    element.querySelector("footer .marks").innerHTML = Object.entries(ACHIEVEMENTS)
      .map(([achievement, [, meaning]]) => `<span>${mark(achievement, true)} ${meaning}</span>`)
      .join("");
    const solved = lessons.filter((card) => done(card).solved).length;
    element.querySelector(".tally").textContent = `${solved} of ${lessons.length} exercises solved. Progress stays in this browser.`;
  };
}
