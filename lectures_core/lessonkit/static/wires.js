// Routes the wires between named parts, wherever the browser has put those parts.
const point = (x, y) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function boxAround(parts, origin) {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])) - origin[side]);
  const right = Math.max(...boxes.map((box) => box.right)) - origin.left;
  const bottom = Math.max(...boxes.map((box) => box.bottom)) - origin.top;
  return { left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
}

function straight(x0, y0, x1, y1) {
  return { d: `M${point(x0, y0)}L${point(x1, y1)}`, from: [x0, y0], end: [x1, y1], label: [(x0 + x1) / 2, (y0 + y1) / 2] };
}

function arc(a, b, side, lift) {
  const [y0, y1] = [a[side], b[side]];
  const crest = (lift < 0 ? Math.min(y0, y1) : Math.max(y0, y1)) + lift;
  const d = `M${point(a.x, y0)}C${point(a.x, crest)} ${point(b.x, crest)} ${point(b.x, y1)}`;
  return { d, from: [b.x, crest], end: [b.x, y1], label: [(a.x + b.x) / 2, crest - lift / 4] };
}

const ROUTES = {
  across: (a, b) => (a.x < b.x ? straight(a.right + 2, a.y, b.left - 2, b.y) : straight(a.left - 2, a.y, b.right + 2, b.y)),
  down: (a, b) => (a.y < b.y ? straight(a.x, a.bottom + 2, b.x, b.top - 2) : straight(a.x, a.top - 2, b.x, b.bottom + 2)),
  direct: (a, b) => straight(a.x, a.y, b.x, b.y),
  corners: (a, b, em) => straight(a.left + 0.45 * em, a.top + 0.45 * em, b.left + 0.45 * em, b.top + 0.45 * em),
  elbow(a, b, em) {
    const side = Math.sign(b.x - a.x) || 1;
    const start = side > 0 ? a.right : a.left;
    const turn = Math.min(0.5 * em, Math.abs(b.x - start));
    const d = `M${point(start, a.y)}L${point(b.x - side * turn, a.y)}q${side * turn} 0 ${side * turn} ${turn}L${point(b.x, b.top - 1)}`;
    const labelX = side * (b.x - start) > 1.3 * em ? b.x : start + side * 1.3 * em;
    return { d, from: [b.x, a.y], end: [b.x, b.top - 1], label: [labelX, a.y - 0.85 * em] };
  },
  over: (a, b, em) => arc(a, b, "top", -Math.min(2.4 * em, 0.8 * em + Math.abs(b.x - a.x) / 8)),
  under: (a, b, em) => arc(a, b, "bottom", Math.min(2.4 * em, 0.8 * em + Math.abs(b.x - a.x) / 8)),
};

function arrowhead({ from, end: [x, y] }, em) {
  const back = Math.atan2(from[1] - y, from[0] - x);
  const barb = (turn) => point(x + 0.5 * em * Math.cos(back + turn), y + 0.5 * em * Math.sin(back + turn));
  return `M${barb(-0.45)}L${point(x, y)}L${barb(0.45)}`;
}

export function routeWires(wired) {
  const origin = wired.getBoundingClientRect();
  const em = parseFloat(getComputedStyle(wired).fontSize);
  const named = (name) => [...wired.querySelectorAll(`[data-name~="${CSS.escape(name)}"]:not(.wire, .wire-label)`)];
  const labels = wired.querySelectorAll(":scope > .wire-label");
  const wires = [...wired.firstChild.children];
  // Everything is measured before anything is written, so that the page is laid out once.
  const routes = wires.map(({ dataset }) => {
    const ends = [named(dataset.from), named(dataset.to)];
    return ends.every((parts) => parts.length) && ROUTES[dataset.route](...ends.map((parts) => boxAround(parts, origin)), em);
  });
  routes.forEach((route, at) => {
    labels[at].hidden = !route;
    if (!route) return;
    wires[at].setAttribute("d", route.d + ("arrow" in wires[at].dataset ? arrowhead(route, em) : ""));
    Object.assign(labels[at].style, { left: `${route.label[0]}px`, top: `${route.label[1]}px` });
  });
}
