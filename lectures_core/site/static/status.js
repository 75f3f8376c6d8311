// What goes on behind the page: quietly in the bar, and on a card when the reader has to wait for it.
import { wordsOf } from "./kit/dom.js";
import { bar, language } from "./spoken.js";

export const say = wordsOf(bar);

function fill(label, words, share) {
  const [text, progress] = label.children;
  if (text.textContent !== words) text.textContent = words;
  progress.hidden = share === null;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

// A `share` of null means that there is no more to wait for, and undefined that nobody knows how much.
export function showState(name, share) {
  const label = bar.querySelector(".state");
  Object.assign(label, { hidden: !name }).dataset.state = name;
  if (name) fill(label, say(name), share);
}

export function showWait(words, share) {
  const card = document.querySelector(".site-wait");
  if (words) fill(card, words, share);
  card.togglePopover(Boolean(words));
}

// True once another tab has replaced this build with a newer one. Its other files are then gone.
export let isOutdated = false;

// Only once Python is here, so that nothing is fetched twice. A frame or a private window may refuse.
export async function keepOffline() {
  showState("");
  try {
    if (navigator.connection?.saveData) return;
    const registration = await navigator.serviceWorker.register(`offline.js?lang=${language}`, { updateViaCache: "none" });
    await registration.update().catch(() => {}); // Offline, there is no newer build to find.
    const keeper = registration.installing ?? registration.waiting ?? registration.active;
    keeper.onstatechange = () => showState(...({ activated: ["saved", null], redundant: [""] }[keeper.state] ?? ["saving"]));
    keeper.onstatechange();
    navigator.serviceWorker.onmessage = async ({ data: { share, isDone } }) => {
      if (isDone) isOutdated = !(await caches.match(import.meta.url, { ignoreVary: true }));
      else if (keeper.state === "installing") showState("saving", share);
    };
  } catch {
    // The site works all the same, while there is a network.
  }
}
