// Goes round the lessons that are done, one problem from each, neediest first. The address holds the problem.
import { currentLink, readAddress, writeAddress } from "./address.js";
import { listenWhile } from "./dom.js";
import { morph } from "./morph.js";
import { freshExercise, listenToPractice, notePractice } from "./practice.js";
import { progressIn } from "./progress.js";
import { enliven } from "./prose.js";

const DAY = 86_400_000;
// After this many days, a lesson is as much in need as one in which every answer was wrong.
const FORGOTTEN = 30;

// The share of misses, drawn toward a half while there are few results.
const weakness = (results) => (results.filter((isRight) => !isRight).length + 1) / (results.length + 2);
const resultsOf = (done) => [...done.unaided, ...done["wrong-line"]];
const daysSince = (done) => (Date.now() - done.seen) / DAY;
const need = (done) => weakness(resultsOf(done)) + Math.min(1, daysSince(done) / FORGOTTEN);

// The host gives `ask(request)`, as for a lesson.
export function showReview(element, { language, ask }) {
  const part = (selector) => element.querySelector(selector);
  const buttons = () => [...element.querySelectorAll("button[data-lesson]")];
  const update = enliven(element);
  let round = [];

  function lineUp() {
    const done = buttons().map(({ dataset }) => [dataset.lesson, progressIn(dataset.lesson)]);
    round = done
      .filter(([, each]) => each.watched || each.solved || resultsOf(each).length)
      .sort(([, a], [, b]) => need(b) - need(a) || a.seen - b.seen)
      .map(([route]) => route);
  }

  function showRound(current) {
    const list = part("ol");
    for (const route of round) {
      const [button, done] = [part(`button[data-lesson=${route}]`), progressIn(route)];
      const mark = (isRight) =>
        Object.assign(document.createElement("span"), { role: "img", ariaLabel: list.dataset[isRight ? "right" : "wrong"], className: isRight ? "context" : "negative", textContent: isRight ? "✓" : "✗" });
      const when = done.seen ? new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(-Math.floor(daysSince(done)), "day") : "";
      button.lastChild.replaceChildren(...resultsOf(done).map(mark), ` ${when}`);
      button.ariaCurrent = route === current;
      list.append(Object.assign(button.parentElement, { hidden: false }));
    }
    for (const heading of element.querySelectorAll("h2[data-lesson]")) heading.hidden = heading.dataset.lesson !== current;
  }

  async function show(isOwnAnswer = false) {
    const address = currentLink();
    const { lesson: route, ...parameters } = readAddress();
    const { html, error, notices } = await ask({ route, language, part: "practice", parameters });
    if (address !== currentLink()) return;
    Object.assign(part("[role=alert]"), { textContent: error ?? notices, hidden: !(error || notices) });
    if (error) return;
    morph(part(".problem"), html);
    update();
    notePractice(route, part(".practice"), isOwnAnswer);
    showRound(route);
  }

  function change(parameters, push = true) {
    writeAddress({ ...readAddress(), ...parameters }, { push });
    show(Boolean(parameters.answer));
  }

  function open(route, push) {
    const done = progressIn(route);
    const kind = weakness(done["wrong-line"]) > weakness(done.unaided) ? "wrong-line" : "unaided";
    change({ lesson: route, ...freshExercise(kind, part(".round").dataset.freshFrom) }, push);
  }

  function openNext() {
    const { lesson } = readAddress();
    const following = round[round.indexOf(lesson) + 1];
    if (!following) lineUp();
    open(following ?? round.find((route) => route !== lesson) ?? lesson);
  }

  function start() {
    const { lesson } = readAddress();
    const isLinked = buttons().some(({ dataset }) => dataset.lesson === lesson);
    part(".empty").hidden = isLinked || round.length > 0;
    part(".round").hidden = !part(".empty").hidden;
    if (isLinked) show();
    else if (round.length) open(round[0], false);
  }

  element.classList.add("prose", "review");
  listenToPractice(element, change);
  element.addEventListener("click", ({ target }) => {
    const { lesson } = target.closest("button")?.dataset ?? {};
    if (lesson) open(lesson);
    if (target.matches(".next-problem")) openNext();
  });
  const path = location.pathname;
  listenWhile(element, window, "popstate", () => location.pathname === path && start());
  lineUp();
  start();
}
