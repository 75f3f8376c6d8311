// HTML from Python. Effects: `link` parameters for the address, a `solved` lesson, `announce` to screen readers.
import { keepLinksInSession, writeLink } from "./address.js";
import { lightSources } from "./pointing.js";
import { markProgress } from "./kit/progress.js";

function reveal(guess) {
  const section = guess.closest(".prediction");
  for (const option of section.querySelectorAll("[data-guess]")) option.ariaPressed = option === guess;
  section.classList.add("answered");
  const right = guess.dataset.guess === "right";
  section.querySelector("[aria-live]").innerHTML = `<div class="verdict ${guess.dataset.guess}">
    <p><b>${right ? "You predicted it." : "Many expect that, but see what happens."}</b></p>
    ${section.querySelector("template").innerHTML}</div>`;
  markProgress(section.dataset.route, "predicted");
}

export default function (element, send) {
  let shown;
  element.classList.add("prose");
  lightSources(element);
  keepLinksInSession(element, send);
  element.addEventListener("click", ({ target }) => {
    const choice = target.closest("[data-choice]");
    const guess = target.closest("[data-guess]");
    if (choice) send({ choice: choice.dataset.choice });
    if (guess) reveal(guess);
  });
  return ({ markup, link, solved, announce }) => {
    if (announce) element.ariaLive = "polite";
    if (markup !== shown) element.innerHTML = shown = markup;
    if (link) writeLink(link);
    if (solved) markProgress(solved, "solved");
  };
}
