// Steps the first player to its end and lists what a reader would see as broken.
async () => {
  await document.fonts.load('1em "Lab Maths"');
  const player = (document.querySelector("dialog.lectern") ?? document).querySelector(".player");
  const part = (name) => player.querySelector(`.${name}`);
  const scrubber = part("scrubber");
  const flowing = getComputedStyle(player).getPropertyValue("--flowing");
  const faults = new Map();
  const buttonPlaces = new Set();

  // The inked part of a label: its box without the leading above and below.
  const ink = (label) => {
    const { left, right, top, bottom, height } = label.getBoundingClientRect();
    const slack = label.hasAttribute("transform") ? 2 : height * 0.24;
    return { left: left + 1, right: right - 1, top: top + slack, bottom: bottom - slack };
  };

  for (let step = 1; step <= scrubber.max; step++) {
    const fault = (what) => faults.has(what) || faults.set(what, step);
    scrubber.value = step;
    scrubber.dispatchEvent(new Event("input"));
    for (const animation of document.getAnimations()) if (player.contains(animation.effect.target)) animation.finish();
    const next = part("next").getBoundingClientRect();
    buttonPlaces.add(`${next.x},${next.y}`);
    if (part("count").textContent !== `Step ${step} of ${scrubber.max}`) fault("the counter is wrong");
    if (player.querySelector("merror") || /\\[a-z]{2}|@[a-z]|\bNaN\b|\bnan\b|−0\.0+(?!\d)/.test(player.textContent)) fault("raw markup, NaN or −0");
    for (const name of ["caption", "symbols", "numbers"]) {
      const content = part(name).firstChild;
      if (!content.textContent) fault(`the ${name} box is empty`);
      if (!flowing && content.style.getPropertyValue("--shrink") < 0.7) fault(`the ${name} had to shrink too far`);
    }
    for (const svg of part("picture").querySelectorAll("svg.drawing")) {
      const frame = svg.getBoundingClientRect();
      const labels = [...svg.querySelectorAll("text, .rich > div > span")].filter((label) => label.textContent.trim());
      const boxes = labels.map(ink);
      const words = (index) => `“${(labels[index].firstChild.nodeValue ?? labels[index].textContent).slice(0, 24)}”`;
      boxes.forEach((a, i) => {
        if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.top < frame.top - 1 || a.bottom > frame.bottom + 1) fault(`${words(i)} is clipped`);
        for (let j = 0; j < i; j++) {
          const b = boxes[j];
          const slanted = labels[i].hasAttribute("transform") || labels[j].hasAttribute("transform");
          if (!slanted && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) fault(`${words(i)} overlaps ${words(j)}`);
        }
      });
    }
  }
  if (part("refusal").textContent) faults.set(part("refusal").textContent, 1);
  const found = [...faults].map(([what, step]) => `step ${step}: ${what}`);
  if (buttonPlaces.size > 1) found.push("the buttons move");
  if (player.scrollWidth > player.clientWidth + 1 || player.getBoundingClientRect().right > innerWidth + 1) found.push("the player is too wide");
  if (!flowing && player.getBoundingClientRect().bottom > innerHeight + 1) found.push("the player needs scrolling");
  return found;
}
