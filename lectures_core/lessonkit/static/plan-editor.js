// The list of stops beside the player, and the changes that it makes to one's own plan.
import { make } from "./dom.js";

const PAUSE_IN_TYPING = 400;

// `to` is left out to remove the item.
const moved = (list, from, to) => (to === undefined ? list.toSpliced(from, 1) : list.toSpliced(from, 1).toSpliced(to, 0, list[from]));

// `page`: now() gives the plan as it is shown, edit(change) stores and shows another, and open(at) shows a stop.
// A change takes the plan and may return the id of the step to show.
export function planEditor(outline, say, page) {
  const [list, details, title, adding] = ["ol", ".details", "[data-plan-title]", "select"].map((part) => outline.querySelector(part));
  let dragged;
  // Those that a lesson's stop asks for, or else all that the lesson has.
  const stepsOf = (at) => page.now().plan.stops[at].steps ?? page.now().drawn[at].frames.map(({ id }) => id);

  function moveStop(from, to) {
    page.edit((plan) => {
      plan.stops = moved(plan.stops, from, to);
      return to === undefined ? `${Math.min(from + 1, plan.stops.length)}.` : `${to + 1}.${from === page.now().frame.stop ? page.now().frame.step : ""}`;
    });
  }

  function moveStep(by) {
    const { frame } = page.now();
    const steps = stepsOf(frame.stop);
    const from = steps.indexOf(frame.step);
    if (!by && steps.length === 1) return moveStop(frame.stop);
    page.edit(({ stops }) => {
      const left = (stops[frame.stop].steps = moved(steps, from, by && from + by));
      return `${frame.stop + 1}.${by ? frame.step : (left[from] ?? left.at(-1))}`;
    });
  }

  function item(stop, { title, size, fault }, at, isOwn) {
    const length = stop.minutes ? say("timed", size, stop.minutes) : size;
    const button = make("button", { className: fault ? "negative" : "", onclick: () => page.open(at) }, make("b", {}, `${at + 1}. ${stop.question || title}`), make("small", { className: "muted" }, length));
    return make(
      "li",
      {
        draggable: isOwn,
        title: fault,
        ondragstart: () => (dragged = at),
        ondragend: () => (dragged = undefined),
        ondragover: (event) => dragged !== undefined && event.preventDefault(),
        ondrop: () => moveStop(dragged, at),
      },
      button,
    );
  }

  function showStops() {
    const { plan, drawn, reel, isOwn } = page.now();
    list.replaceChildren(...plan.stops.map((stop, at) => item(stop, drawn[at], at, isOwn)));
    outline.querySelector(".total").textContent = say(reel.minutes ? "total-timed" : "total", plan.stops.length, reel.frames.length, reel.minutes);
    if (title !== document.activeElement) title.value = plan.title;
    title.readOnly = !isOwn;
    details.hidden = !plan.stops.length;
  }

  function showStep() {
    const { plan, drawn, frame, isOwn } = page.now();
    const [stop, row, steps] = [plan.stops[frame.stop], list.children[frame.stop], stepsOf(frame.stop)];
    for (const each of list.children) each.firstChild.ariaCurrent = each === row;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight));
    for (const part of details.querySelectorAll("[data-for]")) part.hidden = part.dataset.for && !(part.dataset.for in stop);
    for (const field of details.querySelectorAll("[data-field]")) {
      const value = stop[field.dataset.field];
      if (field.type === "checkbox") Object.assign(field, { checked: Boolean(value), disabled: !isOwn });
      else if (field !== document.activeElement || field.dataset.stop !== String(frame.stop)) Object.assign(field, { value: value ?? "", readOnly: !isOwn });
      field.dataset.stop = frame.stop;
    }
    const places = { stop: [frame.stop, plan.stops.length], step: [steps.indexOf(frame.step), steps.length] };
    for (const button of details.querySelectorAll("[data-part]")) {
      const [at, length] = places[button.dataset.part];
      button.ariaDisabled = { earlier: at <= 0, later: at === length - 1 || at < 0, remove: at < 0 }[button.dataset.act];
    }
    details.querySelector(".tried").hidden = !drawn[frame.stop].isTried;
    details.querySelector("[data-act=keep]").hidden = drawn[frame.stop].is_refused;
  }

  details.addEventListener("click", ({ target }) => {
    const { act, part } = target.dataset;
    if (!part || target.ariaDisabled === "true") return;
    const [by, { stop }] = [{ earlier: -1, later: 1 }[act], page.now().frame];
    if (part === "step") moveStep(by);
    else moveStop(stop, by && stop + by);
  });

  // Each keystroke is stored at once, and the picture follows after a pause.
  const typed = (change, { dataset }) => page.edit(change, `${dataset.field} ${dataset.stop}`, PAUSE_IN_TYPING);

  details.addEventListener("input", ({ target: field }) => {
    if (!field.reportValidity()) return;
    const name = field.dataset.field;
    const value = { checkbox: field.checked, number: Number(field.value) }[field.type] ?? field.value;
    typed(({ stops }) => void (stops[field.dataset.stop][name] = name === "question" ? value : value || undefined), field);
  });
  title.oninput = () => typed((plan) => void (plan.title = title.value), title);

  adding.onchange = () => {
    const [kind, route] = adding.value.split(" ");
    const at = (page.now().frame?.stop ?? -1) + 1;
    adding.value = "";
    page.edit(({ stops }) => (stops.splice(at, 0, { [kind]: route }), `${at + 1}.`));
  };

  return { showStops, showStep };
}
