// Changing inputs where they are drawn: typing in a cell, dragging a tip, choosing a word.
// Each edit is reported as parameters; what they mean is Python's business.
const CHANGEABLE = "[data-edit], [data-pick], [data-drag]";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NOTCH = 0.1;

const identity = ({ dataset }) => dataset.edit ?? dataset.drag ?? `${dataset.pick}=${dataset.value}`;
const groupOf = (part) => (part.matches("[data-drag]") ? part : (part.closest(".matrix, .table-of, .sentences, .canvas") ?? part.closest(".scene")));
const isDirty = (cell) => cell.isContentEditable && cell.textContent !== cell.dataset.was;
const snap = (value) => (Math.round(value / NOTCH) * NOTCH + 0).toFixed(1).replace("-0.0", "0");

// A matrix or a list of words is one stop for Tab, and the arrow keys move within it.
function prepare(scene) {
  const groups = new Set();
  for (const part of scene.querySelectorAll(CHANGEABLE)) {
    part.tabIndex = groups.has(groupOf(part)) ? -1 : 0;
    groups.add(groupOf(part));
    if (!part.dataset.edit) continue;
    Object.assign(part, { contentEditable: "true", role: "textbox", spellcheck: false });
    part.dataset.was = part.textContent;
  }
}

function neighbour(part, [dx, dy]) {
  const middle = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x0, y0] = middle(part);
  const distances = [...groupOf(part).querySelectorAll(CHANGEABLE)].map((other) => {
    const [x, y] = middle(other);
    const [along, aside] = [(x - x0) * dx + (y - y0) * dy, Math.abs((x - x0) * dy + (y - y0) * dx)];
    return { other, distance: along > 4 ? along + 3 * aside : Infinity };
  });
  const [nearest] = distances.filter(({ distance }) => distance < Infinity).sort((a, b) => a.distance - b.distance);
  return nearest?.other;
}

// `change(parameters, gesture)`: edits with the same gesture are one entry in the history.
// Returns a wrapper for redrawing the scene, which keeps the focus and what is being typed.
export function allowEditing(scene, change) {
  let redrawing = false;
  const commit = (cell) => {
    if (!isDirty(cell)) return;
    cell.dataset.was = cell.textContent;
    change({ [cell.dataset.edit]: cell.textContent.trim() });
  };
  const moveTo = (names, x, y, gesture) => change({ [names[0]]: snap(x), [names[1]]: snap(y) }, gesture);
  const view = (handle) => [handle.dataset.drag.split(" "), ...handle.dataset.view.split(" ").map(Number)];

  scene.addEventListener("focusin", ({ target }) => target.dataset.edit && !redrawing && getSelection().selectAllChildren(target));
  scene.addEventListener("focusout", ({ target }) => target.dataset.edit && !redrawing && commit(target));
  // A cell takes plain text only. Firefox has had `plaintext-only` since 2025, and before that it throws.
  scene.addEventListener("beforeinput", (event) => {
    if (/^(format|insertFromDrop)/.test(event.inputType)) event.preventDefault();
  });
  scene.addEventListener("paste", (event) => {
    if (!document.activeElement.dataset.edit) return;
    event.preventDefault();
    document.execCommand("insertText", false, event.clipboardData.getData("text/plain").replaceAll(/\s+/g, " "));
  });
  scene.addEventListener("click", ({ target, detail }) => {
    const pick = target.closest("[data-pick]");
    if (!pick) return;
    change({ [pick.dataset.pick]: pick.dataset.value });
    // After a click with the mouse, the arrow keys go on stepping.
    if (detail) scene.closest(".player")?.focus({ preventScroll: true });
  });

  scene.addEventListener("keydown", (event) => {
    const { target: part, key } = event;
    if (!part.matches(CHANGEABLE)) return;
    if (ARROWS[key] && part.dataset.drag) {
      const [names, x, y, across, up] = view(part);
      const stride = event.shiftKey ? 1 : NOTCH;
      const moved = [x + stride * ARROWS[key][0], y - stride * ARROWS[key][1]];
      part.dataset.view = [...moved, across, up].join(" ");
      moveTo(names, ...moved, `keys ${names}`);
    } else if (ARROWS[key] && !(isDirty(part) && ARROWS[key][0])) neighbour(part, ARROWS[key])?.focus();
    else if (key === "Enter" && part.dataset.edit) {
      commit(part);
      getSelection().selectAllChildren(part);
    } else if (part.dataset.pick && (key === "Enter" || key === " ")) part.click();
    else if (key === "Escape") {
      if (part.dataset.edit) part.textContent = part.dataset.was;
      scene.closest(".player")?.focus();
    } else return;
    event.preventDefault();
  });

  scene.addEventListener("pointerdown", (down) => {
    const cell = down.target.closest(".cell")?.querySelector("[data-edit]");
    if (cell && cell !== document.activeElement) {
      down.preventDefault();
      cell.focus();
    }
    if (!down.target.dataset.drag) return;
    down.preventDefault();
    // The picture is redrawn under the pointer, so the drag keeps the scale with which it began.
    const [names, x, y, across, up] = view(down.target);
    const { width, height } = down.target.closest(".canvas").getBoundingClientRect();
    const ended = new AbortController();
    const follow = ({ clientX, clientY }) =>
      moveTo(names, x + ((clientX - down.clientX) * across) / width, y - ((clientY - down.clientY) * up) / height, `drag ${down.timeStamp}`);
    scene.setPointerCapture(down.pointerId);
    scene.addEventListener("pointermove", follow, { signal: ended.signal });
    scene.addEventListener("lostpointercapture", () => ended.abort(), { signal: ended.signal });
  });

  return (draw) => {
    const focused = scene.contains(document.activeElement) ? document.activeElement : null;
    const draft = focused && isDirty(focused) ? focused.textContent : null;
    redrawing = true;
    draw();
    prepare(scene);
    const again = focused && [...scene.querySelectorAll(CHANGEABLE)].find((part) => identity(part) === identity(focused));
    if (focused) (again ?? scene.closest(".player"))?.focus({ preventScroll: true });
    if (again?.dataset.edit) {
      again.textContent = draft ?? again.textContent;
      getSelection().selectAllChildren(again);
      if (draft !== null) getSelection().collapseToEnd();
    }
    redrawing = false;
  };
}
