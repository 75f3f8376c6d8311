// A page of the lab as a stop of a plan. It opens in a frame over the picture, so full screen is never left.
import { make } from "./kit/dom.js";
import { shareKeys } from "./kit/keys.js";

// The page is laid out for this room, and then scaled to the one that it has.
const ROOM = { width: 1280, height: 660 };
const BARE = `[data-testid=stHeader] { display: none !important; }
  [data-testid=stMainBlockContainer] { padding: 0 1rem 1rem !important; }
  .live .live-stage { height: calc(100vh - 165px); }`;
const LOOKING_MS = 150, RETRY_MS = 3000;

function open(root, address) {
  const theme = getComputedStyle(root).colorScheme === "dark" ? "dark_theme" : "light_theme";
  const frame = make("iframe", { src: `${address}&embed=true&embed_options=${theme}`, title: root.querySelector(".stages [aria-current=true]").textContent });
  const stage = make("div", { className: "lab-stage" }, frame);
  // While the server does not answer, the stop's card stays in view, and the frame tries again.
  frame.onload = () => {
    stage.hidden = !frame.contentDocument;
    if (stage.hidden) return setTimeout(() => frame.setAttribute("src", frame.src), RETRY_MS);
    frame.contentDocument.head.append(make("style", {}, BARE));
    shareKeys(frame.contentWindow, () => root);
  };
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = stage;
    const scale = width < ROOM.width / 2 ? 1 : Math.min(width / ROOM.width, height / ROOM.height);
    frame.style.cssText = `width: ${width / scale}px; height: ${height / scale}px; scale: ${scale}`;
  }).observe(stage);
  return root.appendChild(stage);
}

// The page may still be loading. If a run is under way, it goes on.
function pressStart(stage) {
  const buttons = ["start", "resume", "pause"].map((name) => stage.firstChild.contentDocument?.querySelector(`[class*="st-key-${name}-"] button:enabled`));
  if (buttons.some(Boolean)) (buttons[0] ?? buttons[1])?.click();
  else if (stage.isConnected) setTimeout(pressStart, LOOKING_MS, stage);
}

export function labStops() {
  let stage, last;

  function show(root, frame) {
    const stays = frame.lab && frame.lab === last?.lab && frame.stop === last.stop;
    if (!stays) {
      if (stage?.contains(document.activeElement)) root.focus();
      stage?.remove();
      stage = frame.lab && open(root, frame.lab);
    }
    if (stays && frame.starts && !last.starts) pressStart(stage);
    last = frame;
  }

  // Before it goes on, the clicker goes through a walkthrough on the lab's page, or down a page of results.
  function takesMove(by) {
    const page = stage?.firstChild.contentDocument;
    const results = last?.scrolls && page?.querySelector("[data-testid=stMain]");
    if (results) {
      const top = results.scrollTop;
      results.scrollBy({ top: by * 0.8 * results.clientHeight, behavior: "instant" });
      return results.scrollTop !== top;
    }
    const button = page?.querySelector(`.player ${by > 0 ? ".next" : ".previous"}[aria-disabled=false]`);
    button?.click();
    return Boolean(button);
  }

  return { show, takesMove };
}
