// A lesson's page in any host. The address is its only state: every change is written there first, and
// what is shown is Python's answer to the address.
import { amendAddress, linkTo, readAddress, writeAddress } from "./address.js";
import { allowEditing } from "./editing.js";
import { saveFile } from "./files.js";
import { listenToForms } from "./forms.js";
import { morph } from "./morph.js";
import { playerIn } from "./player.js";
import { lectern, showCard } from "./present.js";
import { markProgress } from "./progress.js";
import { enliven } from "./prose.js";
import { ownText, remember, textInHand } from "./visit.js";

const LAST_STEP = "999";
const POLLING = 700;
const PRIVATE = { present: null, answer: null, help: null, guess: null };

// The host gives `ask(request)`, which answers as Python's `respond` does, and `go(route, parameters)`.
export function showLesson(root, { route, language, ask, go }) {
  const path = location.pathname;
  const isHere = () => root.isConnected && location.pathname === path && !leaving;
  const request = (part, more) => ask({ route, language, part, parameters: readAddress(), ...more });
  const takesText = () => Boolean(root.querySelector("[name=text]"));
  const edited = new Set();
  let page, player, gesture, typing, leaving, sectionsAsked;
  let edition = 0, busy = false, navigated = true;

  function change(parameters, newGesture = null, delay = 0) {
    const names = Object.keys(parameters).map((name) => name.split(".")[0]);
    const address = readAddress();
    if (Object.entries(parameters).every(([name, value]) => address[name] === value) && !("answer" in parameters)) return;
    for (const { name, dataset } of root.querySelectorAll("[data-follows]")) {
      if (names.includes("examples") || dataset.follows.split(" ").some((each) => names.includes(each))) delete address[name];
    }
    writeAddress({ ...address, ...parameters }, { push: !newGesture || newGesture !== gesture });
    gesture = newGesture;
    names.forEach((name) => edited.add(name));
    edition++;
    clearTimeout(typing);
    typing = delay ? setTimeout(refresh, delay) : void refresh();
  }

  function navigate() {
    [navigated, gesture, sectionsAsked] = [true, null, null];
    edition++;
    refresh();
  }

  // One request at a time. An answer that an edit has overtaken is shown only during a drag.
  async function refresh() {
    clearTimeout(typing);
    typing = null;
    if (busy || !isHere()) return;
    busy = root.ariaBusy = true;
    const asked = edition;
    const answer = await request("lesson");
    busy = root.ariaBusy = false;
    if (!isHere()) return;
    if (asked === edition) show(answer, true);
    else if (gesture?.startsWith("drag") && !answer.error) show(answer, false);
    if (asked !== edition && !typing) refresh();
  }

  function fail(error) {
    (player?.root.querySelector(".refusal") ?? root).textContent = error;
  }

  function show(answer, isLatest) {
    if (answer.error) return fail(answer.error);
    page = answer;
    morph(root, page.html, navigated ? null : document.activeElement);
    player ??= makePlayer();
    const { step, present, ...current } = readAddress();
    const sectionSteps = Object.fromEntries(Object.entries(current).filter(([name]) => name in page.address && name.endsWith("_step")));
    if (isLatest) writeAddress({ ...page.address, ...sectionSteps, step, present }, { state: { ...history.state, lesson: route } });
    const keepPicture = !navigated && page.refused.some((name) => edited.has(name));
    player.load(navigated ? { step: page.step, notices: page.notices } : { keepPicture });
    if (navigated) player.present(present === "1");
    if (edited.has("answer") && root.querySelector(".practice .verdict.right")) markProgress(route, "solved");
    remember(route, readAddress(), { takesText: takesText(), isOwnText: page.ownText });
    root.querySelector("[data-samples] > :last-child")?.toggleAttribute("disabled", !ownText());
    const onward = root.querySelector(".onward a");
    onward.href = linkTo(page.next ? carried() : {}, onward.dataset.go);
    update();
    navigated = false;
    if (isLatest) edited.clear();
    refreshSections();
  }

  async function refreshSections() {
    const wanted = () => JSON.stringify(page.sectionInputs?.map((name) => readAddress()[name]));
    if (!page.sectionInputs || !isHere() || sectionsAsked === wanted()) return;
    const spared = sectionsAsked ? () => document.activeElement : () => null;
    const asked = (sectionsAsked = wanted());
    const answer = await request("sections");
    if (!isHere() || asked !== wanted()) return;
    if (answer.error) root.querySelector(".sections").textContent = answer.error;
    else morph(root.querySelector(".sections"), answer.html, spared());
    update();
    if (answer.pending || answer.error) sectionsAsked = null;
    if (answer.pending) setTimeout(refreshSections, POLLING);
  }

  // The text and the choice of examples go along to the next lesson.
  function carried() {
    const { text = null, examples = null } = readAddress();
    return { examples, text: takesText() ? text : textInHand() };
  }

  const stepHook = (parameter) => (id, isFirst) => parameter && isHere() && amendAddress({ [parameter]: isFirst ? null : id });
  const update = enliven(
    root,
    ({ dataset }) => ({ onStep: stepHook(dataset.parameter) }),
    ({ dataset }) => (dataset.parameter ? (readAddress()[dataset.parameter] ?? null) : undefined),
  );

  function makePlayer() {
    const host = root.querySelector(".walkthrough");
    host.querySelector(".share").onclick = async ({ target }) => {
      const card = await request("share", { link: linkTo({ ...readAddress(), ...PRIVATE }) });
      if (card.error) fail(card.error);
      else showCard(root, target.textContent, card.html);
    };
    return playerIn(host, {
      aroundDraw: allowEditing(host.querySelector(".scene"), change),
      onPresent: (presenting) => isHere() && amendAddress({ present: presenting ? 1 : null }),
      onStep(id, isFirst, isLast) {
        stepHook("step")(id, isFirst);
        if (isLast) markProgress(route, "watched");
      },
      onRunOff(direction) {
        const to = direction > 0 ? page.next : page.previous;
        if (!to || leaving) return;
        leaving = true;
        go(to, { ...carried(), present: "1", step: direction > 0 ? null : LAST_STEP });
      },
    });
  }

  async function save() {
    const file = await request("export");
    if (file.error) fail(file.error);
    else saveFile(`${route}.html`, file.html);
  }

  listenToForms(root, {
    change,
    ownText,
    flush: () => typing && refresh(),
    achieve: (achievement) => markProgress(route, achievement),
    open(parameters) {
      const { exercise, answer, help, guess } = readAddress();
      writeAddress({ ...parameters, exercise, answer, help, guess }, { push: true });
      navigate();
      player.root.scrollIntoView({ block: "center" });
      player.root.focus({ preventScroll: true });
    },
  });
  root.addEventListener("click", (event) => {
    if (event.target.closest(".export")) save();
    const link = event.target.closest("a[data-go]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.dataset.go, page.next ? carried() : {});
  });
  addEventListener("popstate", function travel() {
    if (!root.isConnected) removeEventListener("popstate", travel);
    else if (isHere()) navigate();
    else lectern()?.close();
  });
  root.classList.add("prose", "lesson");
  refresh();
}
