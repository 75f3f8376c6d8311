// The player inside the app. A lesson's own player (one with a route) also keeps the address and the progress.
import { writeLink } from "./address.js";
import { createPlayer } from "./player.js";
import { lectern, showCard } from "./present.js";
import { markProgress } from "./kit/progress.js";

const LAST_STEP = "999";

addEventListener("popstate", () => lectern()?.close());

export default function (element, send) {
  const opening = new URLSearchParams(location.search);
  let player, latest, leaving;
  const lessonHooks = {
    onChange(step, isLast, presenting) {
      if (leaving || !location.pathname.replace(/\/$/, "").endsWith(`/${latest.route}`)) return;
      writeLink({ step: step > 1 ? step : null, present: presenting ? 1 : null });
      if (isLast) markProgress(latest.route, "watched");
    },
    onShare() {
      const link = new URL(location.href);
      link.searchParams.delete("present");
      send({ share: link.href });
    },
    onRunOff(direction) {
      const route = direction > 0 ? latest.next : latest.previous;
      if (!route || leaving) return;
      leaving = true;
      send({ go: route, query: { present: "1", step: direction > 0 ? "1" : LAST_STEP } });
    },
  };

  return (data) => {
    const earlier = latest;
    latest = data;
    player ??= createPlayer(element, data.route ? lessonHooks : {});
    if (data.link) writeLink(data.link);
    if (data.steps !== earlier?.steps) player.load(data.title, JSON.parse(data.steps));
    if (data.route && !earlier) player.open(opening);
    player.refuse(data.refusal ?? "");
    if (data.request && data.request.number !== earlier?.request?.number) {
      if (data.request.card) showCard(element, data.request.card);
      else player.showStage(data.request.stage);
    }
  };
}
