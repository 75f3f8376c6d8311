// The site as a host. Pages change in place, so Python keeps running, and so does a presentation.
import contents from "./contents.js";
import { linkTo, readAddress } from "./kit/address.js";
import { showMap } from "./kit/course-map.js";
import { make } from "./kit/dom.js";
import { showExplore } from "./kit/explore.js";
import { showLesson } from "./kit/page.js";
import { showPlans } from "./kit/plan.js";
import { lectern } from "./kit/present.js";
import { showReview } from "./kit/review.js";
import { resumed } from "./kit/visit.js";
import { askPython, forgetRequests, rehearse } from "./python.js";
import { readyMade, stillPage } from "./ready-made.js";
import { language, spoken } from "./spoken.js";
import { isOutdated, say } from "./status.js";

const APP = "http://localhost:8501/";
const main = document.querySelector("main");
// Left relative, the base would move with the address.
const top = (document.querySelector("base").href = document.baseURI);
let shownPath;

function routeOf(address) {
  const [, route] = /^([a-z-]*)\/?(?:index\.html)?(?:[?#]|$)/.exec(address.slice(top.length)) ?? [];
  return address.startsWith(top) && Object.hasOwn(spoken.titles, route === "" ? "home" : route) ? route || "home" : null;
}

const asker = (page) => async (request) => {
  const answer = await readyMade({ route: page, ...request });
  if (answer && request.part !== "sections") rehearse(page, request);
  return answer ?? askPython(page, request);
};

// The kit links to a bare route, and here a route is a folder.
function completeLink(link) {
  if (link && routeOf(link.href) && !/(\/|\.html)$/.test(link.pathname)) link.pathname += "/";
}

function showPlansPage(root) {
  // A stop finds the lab's pages at the top of the site.
  const ask = (request) => askPython("plan", request.part === "stop" ? { ...request, link: top } : request);
  showPlans(root, { language, ask, go });
}

function showReference(root) {
  root.onchange = ({ target }) => root.querySelectorAll(":scope > section").forEach((table, at) => (table.hidden = at !== Number(target.value)));
}

async function showStill(root, route) {
  const markup = await stillPage(route);
  if (!root.isConnected) return;
  if (markup === null) return root.append(make("p", { role: "alert" }, say("not-loaded")));
  rehearse();
  if (route === "home") return showMap(Object.assign(root, { className: "" }), markup);
  root.innerHTML = markup;
  root.querySelectorAll("a").forEach(completeLink);
  if (route === "review") showReview(root, { language, ask: asker("lesson") });
  if (route === "plan") showPlansPage(root);
  if (route === "reference") showReference(root);
  const inTheApp = root.querySelector(".in-the-app");
  if (inTheApp) inTheApp.href = inTheApp.textContent = linkTo(readAddress(), APP + route, true);
}

function show() {
  if (isOutdated) return location.reload();
  const route = routeOf(location.href);
  const root = make("div", { className: "prose" }, make("header", {}, make("h1", {}, spoken.titles[route])));
  forgetRequests();
  for (const card of document.querySelectorAll("dialog.card")) card.close();
  shownPath = location.pathname;
  document.title = `${spoken.titles[route]} · Word Vectors Lab`;
  for (const link of document.querySelectorAll(".site-bar a")) link.ariaCurrent = link.dataset.go === route ? "page" : null;
  main.replaceChildren(root);
  if (contents.lessons.includes(route)) return showLesson(root, { route, language, ask: asker("lesson"), go });
  lectern()?.close();
  if (route === "explore") showExplore(root, { language, ask: asker("explore") });
  else showStill(root, route);
}

function go(route, parameters) {
  history.pushState(null, "", linkTo(parameters, route === "home" ? "./" : `${route}/`));
  show();
  scrollTo(0, 0);
  if (!lectern()) main.focus({ preventScroll: true });
}

for (const type of ["pointerover", "focusin"]) addEventListener(type, ({ target }) => completeLink(target.closest?.("a[href]")));
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const route = link && routeOf(link.href);
  if (!route || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  document.querySelector("#contents").hidePopover();
  const isResumed = link.dataset.go && contents.lessons.includes(route);
  go(route, isResumed ? resumed(route, language) : Object.fromEntries(new URLSearchParams(link.search)));
});
addEventListener("popstate", () => {
  if (location.pathname === shownPath) return;
  lectern()?.close();
  show();
});
const elsewhere = contents.onlyInTheApp.map((route) => `[data-go=${route}]`);
document.head.append(make("style", {}, `:is(${elsewhere}) { --elsewhere: ${JSON.stringify(say("only-in-the-app"))}; }`));
show();
