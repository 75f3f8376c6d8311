// The plans' page in any host. The address says which plan and which step, and one's own plan is in storage.
import { currentLink, linkTo, readAddress, writeAddress } from "./address.js";
import { keepAsking } from "./asking.js";
import { listenWhile, make, wordsOf } from "./dom.js";
import { allowEditing } from "./editing.js";
import { afterEdit, listenToForms } from "./forms.js";
import { morph } from "./morph.js";
import { openNotes } from "./notes.js";
import { planEditor } from "./plan-editor.js";
import { planFiles } from "./plan-files.js";
import { asTried, joined, stopDrawer } from "./plan-reel.js";
import { PLAN_KEY, earlierPlan, exampleOf, isPlanNewer, keepAsEarlier, readPlan, storePlan } from "./plan-store.js";
import { playerIn } from "./player.js";
import { lectern } from "./present.js";
import { ownText } from "./visit.js";

// The host gives `ask(request)`, which answers as the `respond` of Python's plans does, `go(route, parameters)`,
// and if it has the lab, `lab` with `show(player, frame)` and `takesMove(direction)`.
export function showPlans(root, { language, ask, go, lab }) {
  const path = location.pathname;
  const isHere = () => root.isConnected && location.pathname === path;
  const request = (part, parameters, link = linkTo({})) => ask({ language, part, parameters, link });
  const [header, alert, host, lessonLink] = ["header", ":scope > [role=alert]", ".walkthrough", "a[data-go]"].map((part) => root.querySelector(part));
  const [say, drawer] = [wordsOf(header), make("div", { className: "prose drawer" })];
  const drawStops = stopDrawer((stop) => request("stop", { stop }));
  // Inputs that are changed in the picture or the drawer are for the occasion. Stops on the same example share them.
  const tried = new Map();
  const example = () => exampleOf(view.plan.stops[frame.stop]);
  const undone = [];
  // `source` is the part of the address that names the plan. One's own needs none.
  let source, plan, view, frame, wanted, gesture, formOf;

  const isOwn = () => !Object.keys(source).length;
  const fail = (words) => Object.assign(alert, { textContent: words ?? "", hidden: !words });

  const asking = keepAsking(
    async () => {
      const [asked, trying] = [plan, plan.stops.map((stop) => tried.get(exampleOf(stop)))];
      const drawn = await drawStops(asked.stops.map((stop, at) => (trying[at] ? { ...stop, inputs: trying[at] } : stop)));
      return { plan: asked, drawn: drawn.map((each, at) => (trying[at] ? asTried(each, view.plan === asked && view.drawn[at]) : each)) };
    },
    (answer, isLatest) => isHere() && (isLatest || gesture?.startsWith("drag")) && show(answer, isLatest),
  );

  function show({ plan, drawn }, isLatest) {
    const { error } = drawn.find((each) => each.error) ?? {};
    root.ariaBusy = false;
    if (error) return lectern() ? player.tell(error) : fail(error);
    if (isLatest) drawn.forEach(({ isTried, inputs }, at) => isTried && tried.set(exampleOf(plan.stops[at]), inputs));
    if (frame && drawn[frame.stop]?.isTried && drawn[frame.stop].frames.length < plan.stops[frame.stop].steps?.length) player.tell(say("fewer-steps"));
    view = { plan, drawn, reel: joined(plan.stops, drawn, say) };
    const { frames, json } = view.reel;
    // Until now there was no plan for the buttons to act on.
    for (const part of root.querySelectorAll(":scope > [inert], header > [inert]")) part.inert = false;
    root.classList.toggle("own-plan", isOwn());
    root.classList.toggle("no-stops", !frames.length);
    header.querySelector("[data-act=undo]").hidden = !undone.length;
    header.querySelector("[data-act=restore]").hidden = !earlierPlan().stops.length;
    player.root.ariaLabel = player.root.querySelector(".title").textContent = plan.title || say("untitled");
    editor.showStops();
    const { step, why, present } = wanted ?? {};
    wanted = null;
    if (!frames.length) return showNothing();
    host.firstElementChild.textContent = json;
    const found = step && (frames.find(({ id }) => id === step) ?? frames.find(({ id }) => id === `${step}${id.split(".").at(-1)}`) ?? frames[step - 1]);
    if (step && !found) fail(say("no-such-step"));
    player.load(step === undefined ? {} : { step: found?.id ?? null, why });
    if (present !== undefined) player.present(present === "1");
    showStep();
  }

  function showNothing() {
    frame = null;
    player.present(false);
    lab?.show(player.root, {});
    writeAddress(source);
  }

  function showStep() {
    const { line, shown } = ({ frame } = player.now());
    const [stop, drawn] = [view.plan.stops[frame.stop], view.drawn[frame.stop]];
    if (formOf !== drawn) morph(drawer, drawn.controls, drawer.dataset.stop === String(frame.stop) ? document.activeElement : null);
    [formOf, drawer.dataset.stop] = [drawn, frame.stop];
    drawer.querySelector("[data-samples] > :last-child")?.toggleAttribute("disabled", !ownText());
    lessonLink.href = linkTo(inLesson(), stop.lesson);
    editor.showStep();
    lab?.show(player.root, shown);
    const step = frame.id === view.reel.frames[0].id ? null : frame.id;
    if (isHere()) writeAddress({ ...source, step, why: line || null, present: lectern() && 1 });
  }

  function inLesson() {
    const [step, why] = frame.step.split("/");
    return { ...view.drawn[frame.stop].inputs, step, why };
  }

  async function open() {
    const { step = null, why, present = null, name, plan: packed } = readAddress();
    const address = currentLink();
    const named = packed === undefined ? name !== undefined && { name } : { plan: packed };
    root.ariaBusy = true;
    const opened = named ? await request("open", named) : {};
    if (address !== currentLink()) return;
    [source, plan] = opened.plan ? [named, opened.plan] : [{}, readPlan()];
    wanted = opened.error ? { step: null } : { step, why, present };
    fail(opened.error ? say("not-opened", opened.error) : isOwn() && isPlanNewer() ? player.say("newer") : null);
    for (const tab of header.querySelectorAll("nav a")) tab.ariaCurrent = tab.href === linkTo(source);
    tried.clear();
    asking.edited();
  }

  // `change(plan)` alters a copy of one's own plan, and may return the id of the step to show.
  // Keystrokes with the same `typing` are undone together.
  function edit(change, typing = null, delay = 0) {
    const [before, after] = [readPlan(), readPlan()];
    const step = change(after);
    const fault = storePlan(after);
    fail(fault && player.say(fault));
    if (fault) return;
    if (!typing || typing !== gesture) undone.push(before);
    gesture = typing;
    if (!isOwn()) return (writeAddress({}, { push: true }), open());
    [plan, wanted] = [after, step ? { step: after.stops.length ? step : null } : null];
    asking.edited(delay);
  }

  function replaceWith(other) {
    const fault = keepAsEarlier(readPlan());
    if (fault) return fail(player.say(fault));
    tried.clear();
    edit((own) => (Object.assign(own, other), "1."));
  }

  // Steps that these inputs do not give go too, or the plan's file could not be loaded.
  function keep({ stops }) {
    const [stop, { inputs, frames }] = [stops[frame.stop], view.drawn[frame.stop]];
    tried.delete(example());
    Object.assign(stop, { inputs, steps: stop.steps && frames.map(({ id }) => id) });
  }

  function change(parameters, newGesture = null, delay = 0) {
    const { stop } = frame;
    if (!view.drawn[stop].controls) return;
    tried.set(example(), afterEdit(tried.get(example()) ?? view.drawn[stop].inputs, parameters, [drawer]));
    gesture = newGesture;
    asking.edited(delay);
  }

  function reset() {
    tried.delete(example());
    delete drawer.dataset.stop;
    asking.edited();
  }

  const player = playerIn(host, {
    drawer,
    aroundDraw: allowEditing(host.querySelector(".scene"), change),
    prediction: (frame, data) => data.predictions[frame.stop],
    onReset: reset,
    onStep: showStep,
    takesMove: lab?.takesMove,
  });
  const editor = planEditor(root.querySelector(".stop-list"), say, {
    edit,
    open: (at) => player.go(view.reel.frames.findIndex(({ stop }) => stop === at)),
    now: () => ({ ...view, frame, isOwn: isOwn() }),
  });
  const files = planFiles(root, say, { request, drawStops, fail, replaceWith, now: () => ({ ...view, plan, source, title: player.root.ariaLabel }) });
  const actions = {
    ...files,
    reset,
    print: () => print(),
    notes: () => openNotes(player),
    adopt: () => replaceWith(plan),
    restore: () => replaceWith(earlierPlan()),
    keep: () => edit(keep),
    undo() {
      const before = undone.pop();
      edit((own) => void Object.assign(own, before), (gesture = "undo"));
    },
  };

  listenToForms(drawer, { change, reset, ownText, flush: asking.flush });
  host.querySelector(".share").onclick = files.share;
  root.addEventListener("click", (event) => {
    const link = event.target.closest("nav a, a[data-go]");
    actions[event.target.dataset.act]?.();
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link === lessonLink) return go(view.plan.stops[frame.stop].lesson, inLesson());
    history.pushState(history.state, "", link.href);
    open();
  });
  listenWhile(root, window, "popstate", () => (isHere() ? open() : lectern()?.close()));
  // A step was added in another tab.
  listenWhile(root, window, "storage", ({ key }) => {
    if (key !== PLAN_KEY || !isOwn()) return;
    plan = readPlan();
    undone.length = 0;
    asking.edited();
  });
  root.classList.add("prose", "plans");
  open();
}
