// The app as a host of the lesson page: requests go to the server, and moves go through Streamlit.
import { ask } from "./api.js";
import { readAddress, writeAddress } from "./kit/address.js";
import { showLesson } from "./kit/page.js";
import { resumed } from "./kit/visit.js";

// Streamlit would send a long text to the server in its own address, so parameters wait here instead.
let arriving = null;

export default function (element, send) {
  let started = false;
  const go = (route, parameters) => {
    arriving = { route, parameters };
    send({ go: route });
  };
  return ({ route, language, fromMenu }) => {
    if (started) return;
    started = true;
    const isNewEntry = history.state?.lesson !== route && !Object.keys(readAddress()).length;
    if (arriving?.route === route) writeAddress(arriving.parameters);
    else if (fromMenu && isNewEntry) writeAddress(resumed(route, language));
    arriving = null;
    showLesson(element, { route, language, go, ask: (request) => ask("lesson", request) });
  };
}
