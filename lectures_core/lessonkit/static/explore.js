// Explore in a host with no server. As on a lesson's page, the address is the only state.
import { amendAddress, readAddress, writeAddress } from "./address.js";
import { keepAsking } from "./asking.js";
import { listenWhile } from "./dom.js";
import { allowEditing } from "./editing.js";
import { listenToForms } from "./forms.js";
import { morph } from "./morph.js";
import { playerIn } from "./player.js";
import { lectern } from "./present.js";

const fromQuery = (query) => Object.fromEntries(new URLSearchParams(query));

// The host gives `ask(request)`, which answers as `respond` in explore/page.py does.
export function showExplore(root, { language, ask }) {
  const path = location.pathname;
  const isHere = () => root.isConnected && location.pathname === path;
  // After Back or a change of view or vectors, nothing of the last picture is kept.
  let page, player, gesture, isFresh = true;

  const asking = keepAsking(
    () => isHere() && ((root.ariaBusy = true), ask({ parameters: readAddress(), language, part: "explore" })),
    (answer, isLatest) => {
      root.ariaBusy = false;
      if (isHere() && isLatest) show(answer);
    },
  );

  function open(parameters) {
    writeAddress(parameters, { push: true });
    navigate();
  }

  function navigate() {
    [isFresh, gesture] = [true, null];
    asking.edited();
  }

  function change(edit, newGesture = null, delay = 0) {
    const address = readAddress();
    if (Object.entries(edit).every(([name, value]) => (address[name] ?? null) === value)) return;
    // Typed words stay when the vectors change, for comparison, unless the language changes too.
    if (edit.vectors) {
      const isAlike = page.languages[edit.vectors] === page.languages[page.vectors];
      return open({ ...(isAlike ? address : { view: address.view, step: address.step }), ...edit });
    }
    // A link that asks something has to name its vectors.
    const named = Object.keys(edit).some((name) => name !== "view") ? { vectors: page.vectors } : {};
    const after = { ...named, ...address, ...edit };
    if (edit.view) return open({ ...after, step: null });
    writeAddress(after, { push: !newGesture || newGesture !== gesture });
    gesture = newGesture;
    asking.edited(delay);
  }

  function show(answer) {
    if (answer.error) return void ((player?.root.querySelector(".refusal") ?? root).textContent = answer.error);
    page = answer;
    morph(root, page.html, isFresh ? null : document.activeElement);
    player ??= makePlayer();
    const { step = null } = readAddress();
    writeAddress({ ...page.address, step });
    player.root.classList.toggle("explore-still", page.isStill);
    player.load(isFresh ? { step, notices: page.notices } : { keepPicture: page.refused.length > 0 });
    isFresh = false;
  }

  function makePlayer() {
    const host = root.querySelector(".walkthrough");
    return playerIn(host, {
      aroundDraw: allowEditing(host.querySelector(".scene"), (picked) => change(fromQuery(Object.values(picked)[0]))),
      // While another view is on its way, a step of this one would mean nothing in its address.
      onStep: (id, ids) => isHere() && readAddress().view === page.address.view && amendAddress({ step: id === ids[0] ? null : id }),
    });
  }

  listenToForms(root, {
    change,
    flush: asking.flush,
    open(parameters) {
      open(parameters);
      player.root.scrollIntoView({ block: "center" });
      player.root.focus({ preventScroll: true });
    },
  });
  listenWhile(root, window, "popstate", () => (isHere() ? navigate() : lectern()?.close()));
  root.classList.add("prose", "explore");
  asking.edited();
}
