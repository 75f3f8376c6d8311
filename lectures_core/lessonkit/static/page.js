// A lesson's page in any host. The address is its only state: every change is written there first, and
// what is shown is Python's answer to the address.
import { amendAddress, linkTo, readAddress, writeAddress } from "./address.js";
import { keepAsking } from "./asking.js";
import { listenWhile, make } from "./dom.js";
import { allowEditing } from "./editing.js";
import { saveFile } from "./files.js";
import { afterEdit, listenToForms } from "./forms.js";
import { lend, morph } from "./morph.js";
import { addToPlan } from "./plan-store.js";
import { playerIn } from "./player.js";
import { lectern, showCard } from "./present.js";
import { listenToPractice, notePractice } from "./practice.js";
import { markProgress, progressIn } from "./progress.js";
import { enliven } from "./prose.js";
import { ownText, remember, rememberStep, textInHand } from "./visit.js";

const POLLING = 700, PATIENCE = 5000;
const PRIVATE = { present: null, answer: null, help: null, guess: null, back: null };

// The host gives `ask(request)`, which answers as Python's `respond` does, and `go(route, parameters)`.
export function showLesson(root, { route, language, ask, go }) {
  const path = location.pathname;
  const isHere = () => root.isConnected && location.pathname === path && !leaving;
  const request = (part, more) => ask({ route, language, part, parameters: readAddress(), ...more });
  const takesText = () => Boolean(form.querySelector("[name=text]"));
  const edited = new Set();
  // While presenting, the form is lent to this drawer, and Reset goes back to the inputs that the room saw first.
  const drawer = make("div", { className: "prose drawer" });
  let page, player, form, gesture, leaving, sectionsAsked, firstInputs, takeFormBack;
  let navigated = true;

  // An answer that an edit has overtaken is shown only during a drag.
  const asking = keepAsking(
    () => isHere() && ((root.ariaBusy = true), request("lesson")),
    (answer, isLatest) => {
      root.ariaBusy = false;
      if (isHere() && (isLatest || (gesture?.startsWith("drag") && !answer.error))) show(answer, isLatest);
    },
  );

  function change(parameters, newGesture = null, delay = 0) {
    const address = readAddress();
    if (Object.entries(parameters).every(([name, value]) => address[name] === value) && !("answer" in parameters)) return;
    writeAddress(afterEdit(address, parameters, [root, drawer]), { push: !newGesture || newGesture !== gesture });
    gesture = newGesture;
    Object.keys(parameters).forEach((name) => edited.add(name.split(".")[0]));
    asking.edited(delay);
  }

  function navigate() {
    [navigated, gesture, sectionsAsked] = [true, null, null];
    asking.edited();
  }

  function fail(error) {
    (player?.root.querySelector(".refusal") ?? root).textContent = error;
  }

  function show(answer, isLatest) {
    if (answer.error) return fail(answer.error);
    page = answer;
    morph(root, page.html, navigated ? null : document.activeElement);
    form ??= root.querySelector(".controls");
    player ??= makePlayer();
    const { step, why, present, ...current } = readAddress();
    const cameToPractise = page.isLesson && history.state?.lesson !== route && current.exercise && !step && !present;
    const sectionSteps = Object.fromEntries(Object.entries(current).filter(([name]) => name in page.address && name.endsWith("_step")));
    if (isLatest) writeAddress({ ...page.address, ...sectionSteps, step, why, present }, { state: { ...history.state, lesson: route } });
    const keepPicture = !navigated && page.refused.some((name) => edited.has(name));
    player.load(navigated ? { step: page.step, why, notices: page.notices } : { keepPicture });
    if (navigated) player.present(present === "1");
    if (page.isLesson) notePractice(route, root.querySelector(".practice"), edited.has("answer"));
    remember(route, readAddress(), { takesText: takesText(), isOwnText: page.ownText });
    form.querySelector("[data-samples] > :last-child")?.toggleAttribute("disabled", !ownText());
    const onward = root.querySelector(".onward a");
    onward.href = linkTo(onwardParameters(), onward.dataset.go);
    update();
    if (cameToPractise) root.querySelector(".practice").scrollIntoView();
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

  // The text, the path and the choice of examples go along to the next lesson.
  function carried() {
    const { text = null, examples = null, path = null } = readAddress();
    return { examples, path, text: takesText() ? text : textInHand() };
  }

  // A primer leads back to the address that it was opened from.
  function onwardParameters() {
    const [, origin] = /\?(.*)/s.exec(page.address.back ?? "") ?? [];
    return page.next ? carried() : Object.fromEntries(new URLSearchParams(origin));
  }

  function leave(to, parameters) {
    if (leaving) return;
    leaving = true;
    go(to, { ...parameters, present: readAddress().present });
    setTimeout(() => {
      leaving = false;
      if (isHere()) player.tell(player.say("not-reached"));
    }, PATIENCE);
  }

  const goOnward = () => leave(root.querySelector(".onward a").dataset.go, onwardParameters());

  function openPrimer({ pathname, search }) {
    const back = `${route}?${new URLSearchParams(readAddress())}`;
    leave(pathname.split("/").findLast(Boolean), { step: new URLSearchParams(search).get("step"), back });
  }

  const stepHook = (parameter) => (id, ids) => parameter && isHere() && amendAddress({ [parameter]: id === ids[0] ? null : id });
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
      else if (isHere() && !document.querySelector("dialog.card")) showCard(root, target.textContent, card.html);
    };
    host.querySelector(".add").onclick = addStep;
    return playerIn(host, {
      drawer,
      onReset: resetInputs,
      async prediction() {
        const { frames, error } = await request("prediction");
        return error ? (fail(error), false) : frames;
      },
      aroundDraw: allowEditing(host.querySelector(".scene"), change),
      onPresent(presenting) {
        if (presenting) [firstInputs, takeFormBack] = [page.inputs, lend(form, drawer)];
        else takeFormBack();
        if (isHere()) amendAddress({ present: presenting ? 1 : null });
      },
      onStep(id, ids, why) {
        if (isHere()) amendAddress({ step: id === ids[0] ? null : id, why });
        const shown = rememberStep(route, id);
        if (ids.every((each) => shown.has(each)) && !progressIn(route).watched) markProgress(route, { watched: true });
      },
      onTurn: () => (page.isLesson ? change({ path: page.address.path === "short" ? "full" : "short", step: null }) : goOnward()),
      onRunOff(direction) {
        if (direction > 0 && (page.next || page.address.back)) goOnward();
        if (direction < 0 && page.previous) leave(page.previous, { ...carried(), step: "last" });
      },
    });
  }

  function resetInputs() {
    change({ ...Object.fromEntries(Object.keys(page.inputs).map((name) => [name, null])), ...firstInputs });
  }

  // It asks again, so that what was typed a moment ago is in the plan.
  async function addStep() {
    const { frame, line } = player.now();
    const { error, refused, inputs } = await request("lesson");
    const stop = { lesson: route, inputs, steps: [line ? `${frame.id}/${line}` : frame.id] };
    player.tell(error ?? player.say(...(refused.length ? ["not-added"] : addToPlan(stop))));
  }

  async function save() {
    const file = await request("export");
    if (file.error) fail(file.error);
    else saveFile(`${route}.html`, file.html);
  }

  const editing = { change, ownText, flush: asking.flush };
  listenToForms(drawer, { ...editing, reset: resetInputs });
  listenToForms(root, {
    ...editing,
    achieve: (achievement) => markProgress(route, { [achievement]: true }),
    open(parameters) {
      const { path, back, kind, exercise, answer, help, guess } = readAddress();
      writeAddress({ ...parameters, path, back, kind, exercise, answer, help, guess }, { push: true });
      navigate();
      player.root.scrollIntoView({ block: "center" });
      player.root.focus({ preventScroll: true });
    },
  });
  listenToPractice(root, change);
  // On the document, since a player that is presenting stands outside the page.
  listenWhile(root, document, "click", (event) => {
    if (event.target.closest(".export")) save();
    if (event.target.closest(".print")) print();
    const link = event.target.closest(".onward a, a.term");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.matches(".term")) openPrimer(link);
    else goOnward();
  });
  listenWhile(root, window, "popstate", () => (isHere() ? navigate() : lectern()?.close()));
  root.classList.add("prose", "lesson");
  asking.edited();
}
