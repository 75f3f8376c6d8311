// Labels for the points of traces that have `meta.labels`. Only the browser knows how wide a word is and
// where zooming or turning has put its point. A label that finds no room is left out until there is some.
const DISTANCES = [6, 16, 30, 48, 70];
const DIRECTIONS = [0, 6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4].map((twelfth) => (twelfth * Math.PI) / 6);
const LONGEST = 24;
const ruler = document.createElement("canvas").getContext("2d");

const times = (matrix, vector) =>
  [0, 1, 2, 3].map((row) => vector.reduce((sum, value, column) => sum + matrix[4 * column + row] * value, 0));
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const around = (x, y, across, up) => ({ left: x - across, right: x + across, top: y - up, bottom: y + up });

function viewOf(plot) {
  const { xaxis, yaxis, scene, _size: { l, t, w, h } } = plot._fullLayout;
  const frame = { left: l, top: t, right: l + w, bottom: t + h };
  if (!scene) return { frame, toPixels: ({ x, y }) => [l + xaxis.l2p(x), t + yaxis.l2p(y)] };
  const { glplot, dataScale } = scene._scene ?? {};
  if (!glplot) return { frame, toPixels: () => [NaN, NaN] };
  const { model, view, projection } = glplot.cameraParams;
  const toPixels = ({ x, y, z }) => {
    const scaled = [x, y, z].map((value, axis) => value * dataScale[axis]);
    const [across, up, , depth] = times(projection, times(view, times(model, [...scaled, 1])));
    return [l + (w * (1 + across / depth)) / 2, t + (h * (1 - up / depth)) / 2];
  };
  return { frame, toPixels };
}

function freeSpot({ x, y }, halfWidth, halfHeight, distances, frame, taken) {
  for (const distance of distances) {
    for (const direction of DIRECTIONS) {
      const [cos, sin] = [Math.cos(direction), Math.sin(direction)];
      const reach = distance + Math.min(halfWidth / Math.abs(cos), halfHeight / Math.abs(sin));
      const box = around(x + cos * reach, y + sin * reach, halfWidth, halfHeight);
      const inside = box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
      if (inside && !taken.some((other) => overlap(box, other))) return { box, distance, dx: cos * reach, dy: sin * reach };
    }
  }
}

export function placeLabels(plot, fontFamily) {
  const traces = plot.data.filter((trace) => trace.meta?.labels && trace.visible !== "legendonly");
  if (!traces.length) return [];
  const { frame, toPixels } = viewOf(plot);
  const points = traces
    .flatMap(({ meta, ...trace }) =>
      meta.labels.map((word, at) => {
        const point = { x: trace.x[at], y: trace.y[at], ...(trace.z && { z: trace.z[at] }) };
        const [x, y] = toPixels(point);
        return { word, point, x, y, markup: meta.markup[at], weight: meta.weights[at], colour: trace.marker.color };
      }),
    )
    .filter(({ x, y }) => overlap(around(x, y, 0, 0), frame))
    .sort((a, b) => b.weight - a.weight);
  const taken = points.map(({ x, y }) => around(x, y, 3.5, 3.5));
  const crowded = points.length > ((frame.right - frame.left) * (frame.bottom - frame.top)) / 3000;
  return points.flatMap((each) => {
    const letters = [...each.word];
    const shown = letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : each.word;
    const size = each.weight > 1 ? 17 : 14;
    ruler.font = `${each.weight ? 700 : 400} ${size}px ${fontFamily}`;
    // In a crowd, long leader lines would hide more than they tell.
    const distances = crowded && !each.weight ? DISTANCES.slice(0, 1) : DISTANCES;
    const spot = freeSpot(each, ruler.measureText(shown).width / 2 + 2, size * 0.62, distances, frame, taken);
    if (!spot) return [];
    taken.push(spot.box);
    return [{ ...each, ...spot, shown, size }];
  });
}

export function drawLabels(overlay, labels) {
  const make = (tag, attributes) => {
    const made = document.createElementNS(overlay.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  };
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const leaders = labels
    .filter(({ distance }) => distance > DISTANCES[0])
    .map(({ x, y, box, colour }) =>
      make("line", { x1: x, y1: y, x2: clamp(x, box.left, box.right), y2: clamp(y, box.top, box.bottom), stroke: colour }),
    );
  const words = labels.map(({ x, y, dx, dy, word, shown, size, weight, colour }) => {
    const font = { "font-size": size, "font-weight": weight ? 700 : 400 };
    return Object.assign(make("text", { x: x + dx, y: y + dy, fill: colour, "data-word": word, ...font }), { textContent: shown });
  });
  overlay.replaceChildren(...leaders, ...words);
}
