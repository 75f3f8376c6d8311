// Making a step fit whatever room it has: a laptop, a projector or a phone.
const GAP = 12;
const SMALLEST_SCALE_ON_PHONE = 0.68;
const SMALLEST_SHRINK = 0.55;

// Every way to break a row of panels into lines, in order.
function* arrangements([first, ...rest]) {
  if (!rest.length) return yield [[first]];
  for (const [line, ...lines] of arrangements(rest)) {
    yield [[first, ...line], ...lines];
    yield [[first], line, ...lines];
  }
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const lineWidth = (line) => sum(line.map((panel) => panel.width + GAP)) - GAP;
const lineHeight = (line) => Math.max(...line.map((panel) => panel.height));

// Lines of panels and the scale of each line: one scale for all, as large as the box allows.
export function arrange(panels, width, height, largest) {
  let best = { scale: 0, lines: [panels] };
  for (const lines of arrangements(panels)) {
    const scale = Math.min(largest, width / Math.max(...lines.map(lineWidth)), height / sum(lines.map(lineHeight)));
    // A rearrangement has to earn its place: the lesson's own order of one line wins a near tie.
    if (scale > best.scale * 1.08) best = { scale, lines };
  }
  return best.lines.map((line) => ({ line, scale: best.scale, gap: GAP * best.scale }));
}

// With no limit on height, each panel takes a line; one that is too wide to shrink scrolls sideways.
export function stack(panels, width) {
  return panels.map((panel) => ({
    line: [panel],
    scale: Math.max(SMALLEST_SCALE_ON_PHONE, Math.min(1.05, width / panel.width)),
    gap: 0,
  }));
}

export function shrinkToFit(content) {
  const box = content.parentElement;
  const style = getComputedStyle(box);
  const width = box.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  const overflows = () =>
    content.scrollWidth > width + 1 ||
    content.offsetHeight > box.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom) + 1;
  let shrink = 1;
  content.style.setProperty("--shrink", shrink);
  while (shrink > SMALLEST_SHRINK && overflows()) content.style.setProperty("--shrink", (shrink *= 0.92));
}
