// The page's side of Python, which runs in a worker. Whatever goes wrong comes back as an `error` in plain words.
import contents from "./contents.js";
import { keepOffline, say, showState, showWait } from "./status.js";

// A shorter wait passes without a word.
const PATIENCE = 400;
const waiting = new Map();
let worker, loading, latest = 0, rehearsal, patience, isLate;

function showWaiting() {
  if (!waiting.size) [patience, isLate] = [void clearTimeout(patience), false];
  else patience ??= setTimeout(() => ((isLate = true), showWaiting()), PATIENCE);
  const words = loading ? say(`waiting-${loading.what}`, Math.max(1, Math.round(loading.bytes / 2 ** 20))) : say("waiting-answer");
  showWait(isLate && words, loading?.share);
}

// The next request starts a new worker.
function giveUp(fault) {
  worker.terminate();
  for (const resolve of waiting.values()) resolve({ error: say(fault) });
  waiting.clear();
  worker = loading = null;
  showState("");
}

function hear({ id, answer, progress, isReady, fault }) {
  if (fault && !id) return giveUp(fault);
  if (progress !== undefined) loading = progress;
  if (progress?.what === "python") showState("starting", progress.share);
  if (isReady) keepOffline();
  waiting.get(id)?.(fault ? { error: say(fault) } : JSON.parse(answer));
  waiting.delete(id);
}

function send(message) {
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (hear(data), showWaiting());
    worker.onerror = () => (giveUp("not-loaded"), showWaiting());
    worker.postMessage({ downloads: contents.downloads, top: document.baseURI });
  }
  if (message) worker.postMessage(message);
}

// Nobody waits any more for what a page that has been left has asked.
export function forgetRequests() {
  waiting.clear();
  showWaiting();
}

export function askPython(page, request) {
  clearTimeout(rehearsal);
  return new Promise((resolve) => {
    waiting.set(++latest, resolve);
    send({ id: latest, page, request: JSON.stringify(request) });
    showWaiting();
  });
}

// Once a ready-made page is up, Python starts and draws it too, unseen. The reader's first edit is then quick.
export function rehearse(page, request) {
  clearTimeout(rehearsal);
  rehearsal = setTimeout(() => document.fonts.ready.then(() => send(page && { page, request: JSON.stringify(request) })), PATIENCE);
}
