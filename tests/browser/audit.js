// Steps the first player to its end and lists what a reader would see as broken.
async ({ floor, why: opensDerivations }) => {
  await document.fonts.load('1em "Lab Maths"');
  await new Promise((settled) => requestAnimationFrame(() => requestAnimationFrame(settled)));
  const player = (document.querySelector("dialog.lectern") ?? document).querySelector(".player");
  const part = (name) => player.querySelector(`.${name}`);
  const [scrubber, picture, scene] = [part("scrubber"), part("picture"), part("scene")];
  const flowing = getComputedStyle(player).getPropertyValue("--flowing");
  const faults = new Map();
  const buttonPlaces = new Set();

  // Each visible run of text, with its box less the leading above and below.
  function labels() {
    const found = [];
    const walker = document.createTreeWalker(scene, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: parent, nodeValue } = walker.currentNode;
      if (!nodeValue.trim() || parent.closest("title") || !parent.checkVisibility({ visibilityProperty: true })) continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      const size = parseFloat(getComputedStyle(parent).fontSize);
      for (const { left, right, top, height } of parent.closest("math") ? [parent.getBoundingClientRect()] : range.getClientRects()) {
        const [middle, half] = [top + height / 2, Math.min(height / 2, 0.36 * size)];
        const ink = { left: left + 1, right: right - 1, top: middle - half, bottom: middle + half };
        found.push({ ...ink, size, words: `“${nodeValue.slice(0, 24)}”`, formula: parent.closest("math:not(math math)"), slanted: parent.closest(".slanted") });
      }
    }
    return found;
  }

  // Its pieces lie on two lines, in a box that is narrower than it is allowed to be.
  function wrapsEarly(formula) {
    const pieces = [...formula.querySelectorAll("math:not(math math)")].map((each) => each.getBoundingClientRect());
    if (!pieces.length || pieces.at(-1).top < pieces[0].bottom - 1) return false;
    const [box, size] = [formula.closest(".formula"), parseFloat(getComputedStyle(formula).fontSize)];
    const { paddingLeft, paddingRight } = getComputedStyle(box);
    return formula.offsetWidth + 2 * size < box.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  }

  function inspect(step, where = step) {
    const fault = (kind, detail = "") => faults.set(kind, [...(faults.get(kind) ?? []), `${where}${detail && ` (${detail})`}`]);
    scrubber.value = step;
    scrubber.dispatchEvent(new Event("input"));
    for (const animation of document.getAnimations()) if (player.contains(animation.effect.target)) animation.finish();
    const next = part("next").getBoundingClientRect();
    buttonPlaces.add(`${next.x},${next.y}`);
    if (!new RegExp(`\\b${step}\\D+${scrubber.max}\\b`).test(part("count").textContent)) fault("the counter is wrong");
    if (player.querySelector("merror") || /\\[a-z]{2}|\bNaN\b|\bnan\b/.test(player.textContent)) fault("raw markup or NaN");
    for (const name of ["caption", "symbols", "numbers"]) {
      const content = part(name).firstChild;
      const shrink = content.style.getPropertyValue("--shrink");
      if (!content.textContent) fault(`the ${name} box is empty`);
      if (shrink < (flowing ? 0.6 : 0.7) && !(flowing && name !== "caption")) fault(`the ${name} had to shrink too far`);
    }
    for (const formula of part("formulas").querySelectorAll(".equation, .remark")) {
      if (wrapsEarly(formula)) fault("a formula wraps though it has room", formula.textContent.slice(0, 24));
    }
    const excess = [picture.scrollWidth - picture.clientWidth, picture.scrollHeight - picture.clientHeight];
    if (!flowing && Math.max(...excess) > 1) fault("the picture overflows", `by ${excess.join(" × ")} px`);
    if (flowing && excess[0] > 0.6 * picture.clientWidth) fault("the picture is far wider than a phone", `by ${excess[0]} px`);
    if (scene.querySelector(".crowded-out")) fault("a label found no room", scene.querySelector(".crowded-out").textContent);
    if (scene.querySelector(".wire:not([d])")) fault("a wire has a loose end", scene.querySelector(".wire:not([d])").dataset.from);
    const all = labels();
    const small = all.find(({ size }) => size < floor);
    if (small) fault("type is too small", `${small.words}, ${small.size} px`);
    const apart = (a, b) => a.slanted || b.slanted || (a.formula && a.formula === b.formula) || a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom;
    const clash = all.flatMap((a, at) => all.slice(0, at).filter((b) => !apart(a, b)).map((b) => `${a.words} and ${b.words}`))[0];
    if (clash) fault("labels overlap", clash);
    const tight = [...player.querySelectorAll(".why, .turn, .top-bar > button")].find((each) => each.scrollWidth > each.clientWidth + 1);
    if (tight) fault("a button is too small for its label", tight.textContent);
    const [why, formula] = [part("why"), part("symbols").firstChild];
    const covered = (a) => [...formula.querySelectorAll("math")].map((each) => each.getBoundingClientRect()).some((b) => a.left < b.right - 2 && a.bottom > b.top + 2);
    if (!why.hidden && covered(why.getBoundingClientRect())) fault("the Why button covers the formula");
  }

  for (let step = 1; step <= scrubber.max; step++) {
    inspect(step);
    if (part("why").hidden || !opensDerivations) continue;
    part("why").click();
    for (let line = 1; line <= scrubber.max; line++) inspect(line, `${step}, why ${line}`);
    part("why").click();
  }
  if (part("refusal").textContent) faults.set(part("refusal").textContent, [1]);
  const found = [...faults].map(([kind, steps]) => `${kind}: step ${steps.slice(0, 8).join(", ")}${steps.length > 8 ? " and more" : ""}`);
  if (buttonPlaces.size > 1) found.push("the buttons move");
  if (player.scrollWidth > player.clientWidth + 1 || player.getBoundingClientRect().right > innerWidth + 1) found.push("the player is too wide");
  if (player.getBoundingClientRect().bottom > innerHeight + 1) found.push("the player needs scrolling");
  return found;
}
