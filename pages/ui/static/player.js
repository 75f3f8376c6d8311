// Steps through frames that Python drew. It needs no server, so an exported file uses it too.
import { arrange, shrinkToFit, stack } from "./fit.js";
import { lightSources } from "./pointing.js";
import { lectern, startPresenting } from "./present.js";

const icon = (outline) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${outline}"/></svg>`;
const PLAY = icon("M4 2l10 6-10 6z");
const PAUSE = icon("M3 2h4v12H3zM9 2h4v12H9z");
const SKELETON = `
  <div class="top"><b class="title"></b><nav class="stages" aria-label="Stages"></nav>
    <button class="share">Share</button><button class="present">Present</button></div>
  <p class="refusal" role="alert"></p>
  <div class="picture" role="img"></div>
  <p class="glossary"></p>
  <div class="caption"><div aria-live="polite" aria-atomic="true"></div></div>
  <div class="formulas">
    <div class="formula symbols" role="group" aria-label="In symbols"><div></div></div>
    <div class="formula numbers" role="group" aria-label="With these numbers"><div></div></div>
  </div>
  <div class="transport">
    <button class="previous" aria-label="Previous step" title="Previous step (←)">${icon("M10 1l1.6 1.6L6.2 8l5.4 5.4L10 15 3 8z")}</button>
    <button class="play" aria-label="Play">${PLAY}</button>
    <button class="next" aria-label="Next step" title="Next step (→)">${icon("M6 1L4.4 2.6 9.8 8l-5.4 5.4L6 15l7-7z")}</button>
    <input class="scrubber" type="range" min="1" aria-label="Step"><span class="count"></span>
  </div>`;
const FOREIGN_WORDS = /[а-яё]+|[一-鿿]+/g;
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const OWNS_ITS_KEYS = "input, textarea, select, dialog.card, [role=slider], [role=radiogroup], [role=listbox], [role=menu], [role=tab], [role=grid]";

const players = new Map();

// Keys go to the player that has the focus, or else to the first one on screen.
document.addEventListener("keydown", (event) => {
  const move = KEYS[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.target.closest(OWNS_ITS_KEYS) && !event.target.matches(".player .scrubber")) return;
  const onScreen = (root) => {
    const { top, bottom } = root.getBoundingClientRect();
    return bottom > innerHeight / 3 && top < innerHeight * (2 / 3);
  };
  const root = [event.target.closest(".player"), ...(lectern() ?? document).querySelectorAll(".player")].find(
    (each) => each && onScreen(each),
  );
  if (!players.has(root)) return;
  event.preventDefault();
  players.get(root)(move);
});

// Parts with the same key in two steps glide from where they were.
function glide(picture, redraw) {
  const pose = (part) =>
    part.hasAttribute("d") ? { d: `path("${part.getAttribute("d")}")` } : { transform: part.style.transform };
  const keyed = () => [...picture.querySelectorAll("[data-key]")];
  const before = new Map(keyed().map((part) => [part.dataset.key, pose(part)]));
  redraw();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const part of keyed()) {
    const from = before.get(part.dataset.key);
    if (from) part.animate([from, pose(part)], { duration: 280, easing: "ease-out" });
  }
}

// Hooks, all optional: onChange(step, isLast, presenting), onShare(), onRunOff(direction).
export function createPlayer(host, hooks) {
  const root = Object.assign(document.createElement("section"), { className: "player", tabIndex: -1, innerHTML: SKELETON });
  const part = (name) => root.querySelector(`.${name}`);
  const picture = part("picture");
  const presenting = () => root.parentElement !== host;
  let frames = [], pieces = [], index = 0, timer = null;
  host.append(root);

  function drawPicture() {
    const panels = frames[index].panels.map(([width, height, parts]) => ({ width, height, parts }));
    const style = getComputedStyle(root);
    const largest = (1.3 * parseFloat(style.fontSize)) / 16;
    const lines = style.getPropertyValue("--flowing")
      ? stack(panels, picture.clientWidth)
      : arrange(panels, picture.clientWidth, picture.clientHeight, largest);
    const svg = ({ width, height, parts }, scale) =>
      `<svg class="drawing" viewBox="0 0 ${width} ${height}" width="${width * scale}" height="${height * scale}">` +
      `${parts.map((piece) => pieces[piece]).join("")}</svg>`;
    picture.innerHTML = lines
      .map(({ line, scale, gap }) => `<div style="gap:${gap}px">${line.map((panel) => svg(panel, scale)).join("")}</div>`)
      .join("");
  }

  function fitText() {
    for (const name of ["caption", "symbols", "numbers"]) shrinkToFit(part(name).firstChild);
  }

  function show(wanted) {
    index = Math.max(0, Math.min(frames.length - 1, wanted));
    const frame = frames[index];
    const isLast = index === frames.length - 1;
    glide(picture, drawPicture);
    for (const name of ["caption", "symbols", "numbers"]) part(name).firstChild.innerHTML = pieces[frame[name]];
    fitText();
    picture.ariaLabel = `Picture for “${frame.stage}”, described in the caption`;
    part("count").textContent = part("scrubber").ariaValueText = `Step ${index + 1} of ${frames.length}`;
    part("scrubber").value = index + 1;
    part("previous").ariaDisabled = index === 0 && !presenting();
    part("next").ariaDisabled = isLast && !presenting();
    const stages = part("stages");
    const current = [...stages.children].findLast((button) => button.dataset.step <= index);
    for (const button of stages.children) button.ariaCurrent = button === current;
    stages.scrollLeft = current.offsetLeft - (stages.clientWidth - current.offsetWidth) / 2;
    hooks.onChange?.(index + 1, isLast, presenting());
  }

  function setPlaying(playing) {
    clearTimeout(timer);
    // Each step stays for about as long as its caption takes to read.
    timer = playing ? setTimeout(playOn, Math.min(4500, 900 + 18 * part("caption").textContent.length)) : null;
    part("play").innerHTML = playing ? PAUSE : PLAY;
    part("play").ariaLabel = playing ? "Pause" : "Play";
  }

  function playOn() {
    if (!root.isConnected) return;
    show(index < frames.length - 1 ? index + 1 : 0);
    setPlaying(index < frames.length - 1);
  }

  function go(wanted) {
    setPlaying(false);
    show(wanted);
  }

  function move(by) {
    if (presenting() && !frames[index + by]) hooks.onRunOff?.(by);
    else go(index + by);
  }

  function present() {
    part("present").textContent = "Leave";
    startPresenting(host, root, () => {
      part("present").textContent = "Present";
      part("present").focus();
      if (host.isConnected) show(index);
    });
    show(index);
  }

  function load(title, walkthrough) {
    // After a change of input, stay at the same place in the same stage.
    const stage = frames[index]?.stage;
    const offset = index - frames.findIndex((frame) => frame.stage === stage);
    ({ frames, pieces } = walkthrough);
    const same = frames.flatMap((frame, at) => (frame.stage === stage ? [at] : []));
    root.ariaLabel = part("title").textContent = title;
    part("scrubber").max = frames.length;
    part("stages").replaceChildren(
      ...frames.flatMap((frame, at) => {
        if (frame.stage === frames[at - 1]?.stage) return [];
        const button = Object.assign(document.createElement("button"), { textContent: frame.stage });
        button.dataset.step = at;
        return [button];
      }),
    );
    part("glossary").innerHTML = [...new Set(pieces.join(" ").toLowerCase().match(FOREIGN_WORDS))]
      .filter((word) => word in walkthrough.glossary)
      .map((word) => `<b>${word}</b>&nbsp;${walkthrough.glossary[word]}`)
      .join(" · ");
    show(same[offset] ?? same.at(-1) ?? index);
  }

  part("previous").onclick = () => move(-1);
  part("next").onclick = () => move(1);
  part("play").onclick = () => (timer ? setPlaying(false) : playOn());
  part("scrubber").oninput = (event) => go(event.target.value - 1);
  part("share").hidden = !hooks.onShare;
  part("share").onclick = hooks.onShare;
  part("present").onclick = async () => {
    if (presenting()) return lectern().close();
    await document.documentElement.requestFullscreen?.().catch(() => {});
    present();
  };
  root.addEventListener("click", ({ target }) => {
    const link = target.closest("[data-step]");
    if (link) go(Number(link.dataset.step));
  });
  lightSources(picture);
  players.set(root, move);

  const refit = () => frames.length && root.isConnected && (drawPicture(), fitText());
  new ResizeObserver(() => (root.isConnected ? requestAnimationFrame(refit) : players.delete(root))).observe(root);
  document.fonts.load('1em "Lab Maths"').then(refit);

  return {
    load,
    open(parameters) {
      show((parseInt(parameters.get("step"), 10) || 1) - 1);
      if (parameters.get("present") === "1") present();
    },
    showStage(stage) {
      go(frames.findIndex((frame) => frame.stage === stage));
      root.scrollIntoView({ block: "end" });
      root.focus({ preventScroll: true });
    },
    refuse(message) {
      part("refusal").textContent = message && `${message} The picture shows the last input that worked.`;
    },
  };
}
