// Finds room for the labels of a plane or a chart. Only the browser knows how wide a word is.
const GAPS_IN_EM = [0.3, 1.2, 2.3, 3.6, 5.2];
const TURNS = [0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8, 2.5, -2.5, Math.PI];

const boxAt = (x, y, across, up) => ({ left: x - across, right: x + across, top: y - up, bottom: y + up });
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

// Small boxes along each line, and one on each dot.
function obstacles(canvas, selector, scale) {
  return [...canvas.querySelectorAll(`${selector}:not(.hidden)`)].flatMap((shape) => {
    const [, line = ""] = shape.getAttribute("d").split("M");
    const corners = line.split("L").map((corner) => corner.split(" ").map((each) => parseFloat(each) * scale));
    return corners.flatMap(([x0, y0], corner) => {
      const [x1, y1] = corners[corner + 1] ?? [x0, y0];
      const count = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / 7) || 1;
      return Array.from({ length: count }, (_, at) => boxAt(x0 + ((x1 - x0) * at) / count, y0 + ((y1 - y0) * at) / count, 3, 3));
    });
  });
}

// The search starts outwards from the origin, so that a label continues its arrow.
function freeSpot({ x, y, across, up, away, radius }, gaps, frame, taken) {
  for (const gap of gaps) {
    for (const turn of TURNS) {
      const [cos, sin] = [Math.cos(away + turn), Math.sin(away + turn)];
      const reach = gap + radius + Math.min(across / Math.abs(cos), up / Math.abs(sin));
      const box = boxAt(clamp(x + cos * reach, across, frame.width - across), clamp(y + sin * reach, up, frame.height - up), across, up);
      if (!overlap(box, boxAt(x, y, 3, 3)) && !taken.some((other) => overlap(box, other))) return box;
    }
  }
}

export function placeTags(canvas) {
  const frame = { width: canvas.clientWidth, height: canvas.clientHeight };
  const drawing = canvas.firstChild;
  const scale = frame.width / drawing.viewBox.baseVal.width;
  const gaps = GAPS_IN_EM.map((gap) => gap * 10 * scale);
  const measure = (tag) => ({
    tag,
    x: (parseFloat(tag.style.left) * frame.width) / 100,
    y: (parseFloat(tag.style.top) * frame.height) / 100,
    across: tag.offsetWidth / 2 + 1,
    up: tag.offsetHeight / 2,
    away: Number(tag.dataset.away),
    radius: tag.dataset.radius * 10 * scale,
  });
  // Labels in bold choose first.
  const tags = [...canvas.querySelectorAll(".tag.strong"), ...canvas.querySelectorAll(".tag:not(.strong)")].map(measure);
  const [shapes, curves] = ["[data-solid]", "[data-curve]"].map((selector) => obstacles(canvas, selector, scale));
  const placed = [];
  let leaders = "";
  for (const each of tags) {
    const { tag, x, y } = each;
    const box =
      freeSpot(each, gaps.slice(0, 2), frame, [...placed, ...shapes, ...curves]) ??
      freeSpot(each, gaps.slice(0, 3), frame, [...placed, ...shapes]) ??
      freeSpot(each, gaps, frame, placed);
    tag.classList.toggle("crowded-out", !box);
    if (!box) continue;
    placed.push(box);
    tag.style.translate = `${box.left + 1 - x}px ${box.top - y}px`;
    const edge = [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)];
    if (Math.hypot(edge[0] - x, edge[1] - y) > 2 * gaps[0] + each.radius) leaders += `M${x / scale} ${y / scale}L${edge[0] / scale} ${edge[1] / scale}`;
  }
  drawing.querySelector(".leaders")?.remove();
  drawing.insertAdjacentHTML("beforeend", `<path class="stroke muted faded small leaders" d="${leaders}"/>`);
}
