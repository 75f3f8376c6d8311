// Steps through frames that Python wrote. It needs no server, so an exported file uses it too.
import { coverResult } from "./cover.js";
import { make, wordsOf } from "./dom.js";
import { fitPicture, fitText, roomIn } from "./fitting.js";
import { offerHandouts } from "./handouts.js";
import { players } from "./keys.js";
import { followInNotes } from "./notes.js";
import { fillScreen, lectern, startPresenting } from "./present.js";
import { covers, roomFor } from "./room.js";
import { arrange, drawPicture, glide, lightSources } from "./scene.js";

const NOTICE_MS = 4000;

const rungsOf = (why) => why?.lines.map((each, at) => ({ ...each, picture: why.picture, rung: at + 1 })) ?? [];

// Hooks, all optional: onStep(id, ids, why), onTurn(), onPresent(presenting), onRunOff(direction), aroundDraw(draw),
// and for a room a `drawer` of inputs, onReset(), prediction(frame, data) and takesMove(direction).
function createPlayer(host, hooks) {
  const root = host.querySelector(".player");
  const parts = Object.fromEntries([...root.querySelectorAll("[class]")].map((part) => [part.classList[part.classList.length - 1], part]));
  const texts = ["caption", "symbols", "numbers"];
  const say = wordsOf(root);
  const presenting = () => root.parentElement !== host;
  const named = (button, second) => button.dataset.names.split("|")[Number(second)];
  // On a detour, which is the step's derivation or else an `aside`, `line` counts from 1, and the buttons step through that.
  let data, frames = [], loaded, index = 0, line = 0, aside = null, covered = false, wasCovered = false, timer = null, fading;
  const detour = () => aside ?? rungsOf(frames[index].why);
  const reel = () => (line ? detour() : frames);
  const place = () => (line ? line - 1 : index);
  const shown = () => ({ footnote: data.footnote ?? "", ...frames[index], ...reel()[place()] });

  function fit(room = roomIn(parts.picture)) {
    if (!frames.length || !root.isConnected) return;
    fitPicture(parts.scene, room);
    arrange(parts.scene);
    for (const name of texts) fitText(parts[name].firstChild);
  }

  function draw(frame) {
    const drawScene = () => drawPicture(parts.scene, frame);
    root.classList.toggle("all-picture", Boolean(frame.card));
    parts.footnote.innerHTML = frame.footnote;
    if ("alert" in frame) parts.refusal.innerHTML = frame.alert;
    const room = roomIn(parts.picture);
    glide(parts.scene, () => {
      if (hooks.aroundDraw) hooks.aroundDraw(drawScene);
      else drawScene();
      for (const name of texts) parts[name].firstChild.innerHTML = frame[name];
      covered &&= presenting() && coverResult(parts.scene, parts.numbers);
      if (covered) parts.caption.firstChild.textContent = say("covered");
      fit(room);
    });
  }

  function show(wanted, wantedLine = 0) {
    index = Math.max(0, Math.min(frames.length - 1, wanted));
    if (!wantedLine) aside = null;
    line = Math.max(0, Math.min(detour().length, wantedLine));
    const frame = shown();
    Object.assign(parts.why, { hidden: !frame.why, textContent: named(parts.why, line > 0), ariaExpanded: line > 0 });
    parts.symbols.ariaLabel = named(parts.symbols, Boolean(frame.rung));
    draw(frame);
    parts.count.textContent = parts.scrubber.ariaValueText = frame.count;
    Object.assign(parts.scrubber, { max: reel().length, value: place() + 1 });
    parts.previous.ariaDisabled = index === 0 && !line && !presenting();
    parts.next.ariaDisabled = index === frames.length - 1 && !line && !presenting();
    const current = [...parts.stages.children].findLast((button) => button.value <= index);
    for (const button of parts.stages.children) button.ariaCurrent = button === current;
    parts.stages.scrollLeft = current.offsetLeft - (parts.stages.clientWidth - current.offsetWidth) / 2;
    hooks.onStep?.(frames[index].id, frames.map((each) => each.id), (!aside && line) || null);
    followInNotes(player);
  }

  function setPlaying(playing) {
    clearTimeout(timer);
    // Each step stays for about as long as its caption takes to read.
    timer = playing ? setTimeout(playOn, Math.min(4500, 900 + 18 * parts.caption.textContent.length)) : null;
    parts.play.querySelector("path").setAttribute("d", playing ? "M3 2h4v12H3zM9 2h4v12H9z" : "M4 2l10 6-10 6z");
    parts.play.ariaLabel = named(parts.play, playing);
  }

  function playOn() {
    if (!root.isConnected) return;
    seek((place() + 1) % reel().length);
    setPlaying(place() < reel().length - 1);
  }

  const seek = (at) => (line ? go(index, at + 1) : go(at));

  function go(wanted, wantedLine = 0, covering = false) {
    setPlaying(false);
    covered = covering;
    show(wanted, wantedLine);
  }

  const arrive = (at) => go(at, 0, covers(frames[at]));
  const turnBack = () => go(index, 0, Boolean(aside) && wasCovered);

  // Past either end of a detour is its step.
  function move(by) {
    if (hooks.takesMove?.(by)) return;
    if (covered && by > 0) go(index);
    else if (line && !reel()[place() + by]) turnBack();
    else if (line) go(index, line + by);
    else if (presenting() && !frames[index + by]) hooks.onRunOff?.(by);
    else if (by > 0) arrive(index + 1);
    else go(index - 1);
  }

  function tell(words) {
    clearTimeout(fading);
    parts.notice.textContent = words;
    fading = setTimeout(() => parts.notice.replaceChildren(), NOTICE_MS);
  }

  function present(wanted) {
    if (wanted === presenting()) return;
    if (!wanted) return lectern().close();
    const changed = () => {
      parts.present.textContent = named(parts.present, presenting());
      if (!host.isConnected) return;
      hooks.onPresent?.(presenting());
      go(index, aside ? 0 : line, !line && covers(frames[index]));
    };
    startPresenting(host, root, hooks.drawer, () => {
      changed();
      parts.present.focus();
    });
    changed();
  }

  // Reads the frames anew, and opens `step`, or else stays at the same step, the same place in its stage,
  // or the last step before it that is still there.
  function load({ step, why, notices = "", keepPicture = false } = {}) {
    const json = host.firstElementChild.textContent;
    const isNew = json !== loaded;
    const fresh = isNew ? JSON.parse((loaded = json)) : null;
    if (isNew) parts.refusal.dataset.alert = fresh.alert ?? "";
    parts.refusal.innerHTML = `${parts.refusal.dataset.alert} ${notices}`.trim();
    root.classList.toggle("stale", keepPicture);
    if (keepPicture) return void (loaded = null);
    const was = frames[index];
    const offset = index - frames.findIndex((frame) => frame.stage === was.stage);
    const passed = frames.slice(0, index).map((frame) => frame.id);
    if (isNew) {
      ({ frames } = data = fresh);
      step ??= data.opening || step;
      Object.assign(parts.turn, { hidden: !data.turn, textContent: data.turn });
      parts.stages.replaceChildren(...frames.flatMap((frame, value) => (frame.stage === frames[value - 1]?.stage ? [] : make("button", { value }, frame.stage))));
    }
    const sameStage = frames.flatMap((frame, at) => (frame.stage === was?.stage ? [at] : []));
    const wanted = step === undefined ? frames.findIndex((frame) => frame.id === was?.id) : find(step);
    const wantedLine = step === undefined ? line : Math.trunc(why) || 0;
    if (step !== undefined && aside) [aside, line] = [null, NaN];
    if (wanted < 0) show(sameStage[offset] ?? sameStage.at(-1) ?? frames.findLastIndex((frame) => passed.includes(frame.id)));
    else if (isNew || wanted !== index || wantedLine !== line) show(wanted, wantedLine);
  }

  const find = (step) => Math.max(0, frames.findIndex((frame) => frame.id === step), (Number(step) || 0) - 1);

  parts.previous.onclick = () => move(-1);
  parts.next.onclick = () => move(1);
  parts.play.onclick = () => (timer ? setPlaying(false) : playOn());
  parts.scrubber.oninput = ({ target }) => seek(target.value - 1);
  parts.why.onclick = () => go(index, line ? 0 : 1);
  parts.turn.onclick = () => hooks.onTurn();
  parts.stages.onclick = ({ target }) => target.matches("button") && arrive(Number(target.value));
  parts.present.onclick = async () => {
    if (!presenting()) await fillScreen();
    present(!presenting());
  };
  parts.scene.addEventListener("click", ({ target }) => {
    const { step, line } = target.closest("[data-step], [data-line], [data-pick], [contenteditable]")?.dataset ?? {};
    if (line) go(index, Number(line));
    if (frames.some((frame) => frame.id === step)) go(find(step));
  });
  lightSources(parts.scene);
  const observer = new ResizeObserver(() => requestAnimationFrame(() => fit()));
  observer.observe(parts.picture);
  document.fonts.load('1em "Lab Maths"').then(() => fit());

  const player = {
    root, say, tell, load, move, go, arrive, present, turnBack,
    now: () => ({ data, frame: frames[index], shown: shown(), line: aside ? 0 : line, isAside: Boolean(aside), covered }),
    turnAside: (cards) => (([aside, wasCovered] = [cards, covered]), go(index, 1)),
    cover: (wanted) => (go(index, 0, wanted), covered),
  };
  player.room = roomFor(player, hooks);
  if (parts.image) offerHandouts(player, parts.image);
  players.set(root, player).set(host, player);
  return player;
}

// The player of a `.walkthrough` element, which is made when it is first asked for.
export const playerIn = (host, hooks = {}) => players.get(host) ?? createPlayer(host, hooks);
