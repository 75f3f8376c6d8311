// The app as a host of the review.
import { ask } from "./api.js";
import { showReview } from "./kit/review.js";
import { keepLinksInSession } from "./links.js";

export default (element, send) =>
  ({ markup, language }) => {
    if (element.firstChild) return;
    element.innerHTML = markup;
    keepLinksInSession(element, send);
    showReview(element, { language, ask: (request) => ask("lesson", request) });
  };
