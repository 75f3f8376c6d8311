// The app as a host of the course map.
import { showMap } from "./kit/course-map.js";
import { keepLinksInSession } from "./links.js";

export default function (element, send) {
  keepLinksInSession(element, send);
  return (markup) => showMap(element, markup);
}
