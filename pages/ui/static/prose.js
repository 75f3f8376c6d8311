// HTML from Python. Effects: `link` parameters for the address, a walkthrough's `linked_step` there too, and `announce` to screen readers.
import { amendAddress, readAddress } from "./kit/address.js";
import { morph } from "./kit/morph.js";
import { enliven } from "./kit/prose.js";
import { keepLinksInSession } from "./links.js";

export default function (element, send) {
  let shown, opening, isLinked;
  const onStep = (id, ids) => isLinked && amendAddress({ step: id === ids[0] ? null : id }, { inQuery: true });
  const update = enliven(element, () => ({ onStep }), () => opening);
  element.classList.add("prose");
  keepLinksInSession(element, send);
  element.addEventListener("click", ({ target }) => {
    const choice = target.closest("[data-choice]");
    if (choice) send({ choice: choice.dataset.choice });
  });
  return ({ markup, link, announce, linked_step }) => {
    isLinked = linked_step;
    opening = isLinked && shown === undefined ? readAddress().step : undefined;
    if (announce) element.ariaLive = "polite";
    if (markup !== shown) morph(element, (shown = markup));
    if (link) amendAddress(link, { inQuery: true });
    update();
  };
}
