// Steps through a lesson with its results covered, and lists those that can be read all the same.
() => {
  const player = document.querySelector("dialog .player");
  const [found, covered] = [[], new Set()];
  const [part, count] = [(name) => player.querySelector(name), player.querySelector(".count")];
  for (let clicks = 0; clicks < 2 * part(".scrubber").max; clicks++) {
    const isCovered = Boolean(part(".unknown"));
    const [step, before] = [count.textContent, part(".scene").innerText.split(/[\s(),=:]+/)];
    const caption = part(".caption").innerText;
    if (!isCovered && part(".scrubber").value === part(".scrubber").max) break;
    part(".next").click();
    if (!isCovered) continue;
    covered.add(step);
    if (count.textContent !== step || part(".unknown, .covered")) found.push(`${step}: the click did not uncover it`);
    if (/\d/.test(caption)) found.push(`${step}: the caption tells`);
    for (const equation of player.querySelectorAll("[data-outcome]:has(.gives)")) {
      const result = [...equation.querySelectorAll("mn")].at(-1).textContent;
      const isInput = [...player.querySelectorAll("[data-edit], .x-ticks *, .y-ticks *, .legend")].some((each) => each.textContent.includes(result));
      if (/\.\d\d/.test(result) && !isInput && before.includes(result)) found.push(`${step}: ${result} is in the picture`);
    }
  }
  return [found, covered.size];
};
