// HTML from Python. Effects: `link` parameters for the address, and `announce` to screen readers.
import { amendAddress } from "./kit/address.js";
import { morph } from "./kit/morph.js";
import { enliven } from "./kit/prose.js";
import { keepLinksInSession } from "./links.js";

export default function (element, send) {
  let shown;
  const update = enliven(element);
  element.classList.add("prose");
  keepLinksInSession(element, send);
  element.addEventListener("click", ({ target }) => {
    const choice = target.closest("[data-choice]");
    if (choice) send({ choice: choice.dataset.choice });
  });
  return ({ markup, link, announce }) => {
    if (announce) element.ariaLive = "polite";
    if (markup !== shown) morph(element, (shown = markup));
    if (link) amendAddress(link, { inQuery: true });
    update();
  };
}
