// Present mode lends the player to a dialog that fills the screen. The dialog outlives a change of
// lesson, so that the room never sees the page behind it.
import { dressedLike, make } from "./dom.js";

function dialogLike(host, className, ariaLabel) {
  const dialog = dressedLike(host, make("dialog", { className, ariaLabel }));
  // A host's own notice behind it, such as of a lost connection, would make it deaf to the mouse.
  new MutationObserver(() => dialog.inert && (dialog.inert = false)).observe(dialog, { attributeFilter: ["inert"] });
  return document.body.appendChild(dialog);
}

export const lectern = () => document.querySelector("dialog.lectern");

export async function fillScreen() {
  await document.documentElement.requestFullscreen?.().catch(() => {});
  // Where the browser allows it, Esc then closes a card and stays in full screen.
  navigator.keyboard?.lock(["Escape"]).catch(() => {});
  // What fills the screen goes on top of everything, so the lectern has to go on top again.
  const dialog = lectern();
  dialog?.close();
  dialog?.showModal();
}

// `drawer` holds the inputs, if the player has any.
export function startPresenting(host, player, drawer, onStop) {
  const dialog = lectern() ?? dialogLike(host, "lectern", player.ariaLabel);
  dialog.replaceChildren(player, drawer ?? "");
  dialog.onclose = () => {
    if (dialog.open) return player.focus();
    host.append(player);
    dialog.remove();
    if (document.fullscreenElement) document.exitFullscreen();
    onStop();
  };
  if (!dialog.open) dialog.showModal();
  player.focus();
}

// `content` is markup from Python, or an element.
export function showCard(host, label, content, kind = "") {
  const dialog = dialogLike(host, `card ${kind}`, label);
  if (typeof content === "string") dialog.innerHTML = content;
  else dialog.append(content);
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
  dialog.querySelector("input")?.select();
  return dialog;
}

// A card of buttons, each `{ label, hint, isOn, act }`. One without `act` only informs.
export function showMenu(host, label, closing, items, kind = "") {
  const row = ({ label, hint, isOn, act }) => {
    const parts = [hint ? make("kbd", {}, hint) : "", make("span", {}, label)];
    return act ? make("button", { ariaCurrent: isOn || null, autofocus: isOn, onclick: () => (dialog.close(), act()) }, ...parts) : make("p", {}, ...parts);
  };
  const close = make("button", { className: "close", onclick: () => dialog.close() }, closing);
  const dialog = showCard(host, label, make("div", {}, make("h2", {}, label), make("div", { className: "rows" }, ...items.map(row)), close), `menu ${kind}`);
}
