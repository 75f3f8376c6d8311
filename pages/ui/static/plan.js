// The app as a host of the plans' page.
import { ask } from "./api.js";
import { showPlans } from "./kit/plan.js";
import { labStops } from "./lab-stop.js";
import { goTo } from "./links.js";

export default (element, send) =>
  ({ markup, language }) => {
    if (element.firstChild) return;
    element.innerHTML = markup;
    showPlans(element, { language, ask: (request) => ask("plan", request), go: goTo(send), lab: labStops() });
  };
