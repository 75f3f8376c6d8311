// The app as a host of the lesson page: requests go to the server, and moves go through Streamlit.
import { ask } from "./api.js";
import { readAddress, writeAddress } from "./kit/address.js";
import { showLesson } from "./kit/page.js";
import { resumed } from "./kit/visit.js";
import { goTo, takeBrought } from "./links.js";

export default function (element, send) {
  let started = false;
  return ({ route, language, fromMenu }) => {
    if (started) return;
    started = true;
    const isNewEntry = history.state?.lesson !== route && !Object.keys(readAddress()).length;
    const brought = takeBrought(route);
    if (brought) writeAddress(brought);
    else if (fromMenu && isNewEntry) writeAddress(resumed(route, language));
    showLesson(element, { route, language, go: goTo(send), ask: (request) => ask("lesson", request) });
  };
}
