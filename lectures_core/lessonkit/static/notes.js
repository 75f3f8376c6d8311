// The presenter's own window: the clock, the stop's notes, and this step beside the next.
import { currentTheme, dressedLike, make } from "./dom.js";
import { shareKeys } from "./keys.js";
import { lectern } from "./present.js";
import { beginLecture, lectureBegan } from "./visit.js";

const MINUTE = 60_000;
let notesWindow, followed, began = lectureBegan();

const restartClock = () => beginLecture((began = Date.now()));

const section = (heading, ...markup) => make("section", {}, make("h2", {}, heading), ...markup.map((innerHTML) => make("div", { innerHTML })));

// The other window has another base for relative addresses.
const copyOf = (sheet) => Object.assign(sheet.cloneNode(true), sheet.href && { href: sheet.href });

function showClock() {
  const [elapsed, timeOfDay] = notesWindow.document.querySelectorAll("time");
  const gone = began ? Date.now() - began : 0;
  elapsed.textContent = `${Math.floor(gone / MINUTE)}:${String(Math.floor(gone / 1000) % 60).padStart(2, "0")}`;
  elapsed.classList.toggle("negative", gone > followed.now().frame.due?.[1] * MINUTE);
  const states = { "is-blank": lectern()?.matches(".blank-screen"), "is-covered": followed.now().covered, "is-windowed": lectern() && !document.fullscreenElement };
  notesWindow.document.querySelector("[role=status]").textContent = Object.keys(states).filter((name) => states[name]).map((name) => followed.say(name)).join(" ");
  timeOfDay.textContent = new Date().toLocaleTimeString(document.documentElement.lang || undefined, { timeStyle: "short" });
}

function showNotes() {
  const { say, root, now } = followed;
  const { frame, shown, data } = now();
  const next = data.frames[data.frames.indexOf(frame) + 1];
  const restart = make("button", { onclick: () => (restartClock(), showClock()) }, say("restart"));
  const due = make("span", { className: "muted" }, frame.due ? say("due", ...frame.due) : "");
  const options = [...root.querySelector(".stages").children].map(({ value, textContent, ariaCurrent }) => make("option", { value, selected: ariaCurrent === "true" }, textContent));
  const stops = make("select", { ariaLabel: say("jump"), onchange: () => followed.arrive(Number(stops.value)) }, ...options);
  notesWindow.document.body.replaceChildren(
    make("header", {}, make("time", { role: "timer" }), due, restart, make("time")),
    make("h1", {}, stops, make("small", { className: "muted", innerHTML: shown.count }), make("small", { className: "muted" }, root.ariaLabel)),
    make("p", { className: "result", role: "status" }),
    make("p", { className: "own-notes" }, frame.notes ?? ""),
    section(say("on-screen"), shown.card ? shown.picture : shown.caption, shown.numbers),
    shown.card && shown.caption ? section(say("for-you"), shown.caption) : "",
    next ? section(`${say("up-next")}: ${next.stage}`, next.card ? next.picture : next.caption) : section(say("the-end")),
  );
  showClock();
}

// Called at each step. The clock starts with the first step that a room sees, and again on a plan's first.
export function followInNotes(player) {
  const isPresenting = lectern()?.contains(player.root);
  if (!isPresenting && player !== followed) return;
  const { frame, data } = player.now();
  if (isPresenting && (!began || (frame.stop === 0 && frame === data.frames[0]))) restartClock();
  followed = player;
  if (notesWindow && !notesWindow.closed) showNotes();
}

export function openNotes(player) {
  followed = player;
  if (!notesWindow || notesWindow.closed) {
    notesWindow = open("", "", "popup,width=760,height=620");
    if (!notesWindow) return player.tell(player.say("blocked"));
    const page = notesWindow.document;
    page.write("<!doctype html><title></title><body class=presenter>");
    page.close();
    page.title = player.say("notes-title");
    page.head.append(...[...document.querySelectorAll("link[rel=stylesheet], style")].map(copyOf));
    page.documentElement.dataset.theme = currentTheme();
    dressedLike(player.root, page.body);
    notesWindow.setInterval(showClock, 500);
    shareKeys(notesWindow, () => followed.root, { J: () => page.querySelector("select").focus() });
    // Reloaded, it would be a dead copy.
    for (const each of [window, notesWindow]) each.addEventListener("pagehide", () => notesWindow.close());
  }
  showNotes();
  notesWindow.focus();
}
