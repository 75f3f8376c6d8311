// Which player a key is meant for. A presenter's clicker is a keyboard with two or three keys.
import { lectern } from "./present.js";

const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const OWNS_ITS_KEYS = "input, textarea, select, dialog.card, pre, [role=slider], [role=radiogroup], [role=listbox], [role=menu], [role=tab], [role=grid]";
const TAKES_LETTERS = "input:not([type=range], [type=radio], [type=checkbox]), textarea, [contenteditable]";

export const players = new WeakMap();

function isOnScreen(root) {
  // A notebook's frame is as tall as its page, so its own height says nothing of what is in sight.
  if (root.closest(".in-cell")) return true;
  const { top, bottom } = root.getBoundingClientRect();
  return bottom > innerHeight / 3 && top < innerHeight * (2 / 3);
}

// The player that has the focus, or else the first one on screen.
function playerFor(target) {
  const roots = [target.closest(".player"), ...(lectern() ?? document).querySelectorAll(".player")];
  return players.get(roots.find((each) => each && isOnScreen(each)));
}

function stepOf({ key, target, shiftKey }) {
  if (shiftKey) return 0;
  // In front of a room the clicker works wherever the focus was left.
  if (lectern() && key.startsWith("Page")) return STEPS[key];
  if (target.closest(OWNS_ITS_KEYS) && !target.matches(".player .scrubber")) return 0;
  return target.isContentEditable && key.startsWith("Arrow") ? 0 : STEPS[key];
}

// A Russian layout has other letters on the same keys.
const letterOf = ({ key, code }) => (/^\p{Script=Cyrillic}$/u.test(key) ? code.replace("Key", "") : key.toUpperCase());

function press(event, target) {
  if (!event.key || event.altKey || event.ctrlKey || event.metaKey) return;
  const isTyping = event.target.closest(TAKES_LETTERS);
  // Once a presenter has finished typing, the letters are commands again.
  const isDone = event.key.startsWith("Page") || (event.key === "Enter" && !event.target.matches("textarea"));
  if (isTyping && isDone && lectern()?.contains(event.target)) lectern().firstChild.focus();
  if (event.defaultPrevented) return;
  const [by, isLetter] = [stepOf(event), lectern() && !event.repeat && (!isTyping || event.key === "Escape")];
  const player = (by || isLetter) && playerFor(target);
  if (!player) return;
  if (by) player.room.click(by);
  if (by || player.room.press(letterOf(event))) event.preventDefault();
}

document.addEventListener("keydown", (event) => press(event, event.target));

// The keys of another window, or of a frame, work the player too. `own` maps a letter to what it does there instead.
export function shareKeys(other, root, own = {}) {
  const pressThere = (event) => (event.key && own[letterOf(event)] ? own[letterOf(event)]() : press(event, root()));
  other.addEventListener("keydown", pressThere, true);
}
