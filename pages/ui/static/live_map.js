// Words that glide from one frame's positions to the next, with labels that keep out of each other's way.
import "./kit/theme.js";
import { add, set } from "./live_dom.js";

const LABEL_HEIGHT = 16;
const LONGEST_LABEL = 18;
const GLIDE_MS = 150;
const WIDEST_STRETCH = 1.6;
const MOST_GLOSSED = 20;
const DOT = "M-4,0a4,4 0 1,0 8,0a4,4 0 1,0 -8,0";
const DIAMOND = "M-5,0L0,-5L5,0L0,5Z";

// Places for a label, nearest first: a direction from its word, and a gap.
const PLACES = Array.from({ length: 16 }, (_, ring) =>
  [0, 8, 4, 12, 1, 15, 7, 9, 2, 14, 6, 10, 3, 13, 5, 11].map((turn) => ({
    cos: Math.cos((turn * Math.PI) / 8),
    sin: Math.sin((turn * Math.PI) / 8),
    gap: 6 + 9 * ring,
  })),
).flat();

const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));
const overlap = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

function placeLabels(words, width, height) {
  const taken = words.map(({ goal }) => ({ x: goal.x, y: goal.y, width: 8, height: 8 }));
  for (const word of words) {
    const boxAt = ({ cos, sin, gap }) => ({
      x: word.goal.x + cos * gap + (clamp(2 * cos, 1) * word.width) / 2,
      y: word.goal.y + sin * gap + (clamp(2 * sin, 1) * LABEL_HEIGHT) / 2,
      width: word.width,
      height: LABEL_HEIGHT,
    });
    const isFree = (place) => {
      const box = boxAt(place);
      const inside = 2 * Math.abs(box.x) + box.width < width && 2 * Math.abs(box.y) + box.height < height;
      return inside && !taken.some((other) => overlap(box, other));
    };
    // A label stays where it was unless a much nearer place has come free.
    const nearest = PLACES.find(isFree);
    if (!(word.place && nearest && word.place.gap <= nearest.gap + 18 && isFree(word.place))) word.place = nearest;
    const box = boxAt(word.place ?? PLACES[0]);
    word.node.classList.toggle("crowded", !word.place);
    if (word.place) taken.push(box);
    Object.assign(word.goal, { dx: box.x - word.goal.x, dy: box.y - word.goal.y });
  }
}

// The convex hull, by Andrew's monotone chain.
function outline(points) {
  const turnsLeft = (a, b, c) => (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
  const half = (sorted) =>
    sorted.reduce((chain, point) => {
      while (chain.length > 1 && !turnsLeft(chain.at(-2), chain.at(-1), point)) chain.pop();
      return [...chain, point];
    }, []);
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...half(sorted), ...half(sorted.toReversed())].map(({ x, y }) => `${x},${y}`).join(" ");
}

export function wordMap(container, description, choose) {
  const svg = add(container, "svg", { role: "img", "aria-label": description });
  const arrowhead = add(svg, "marker", { id: "live-head", viewBox: "0 0 8 8", refX: 12, refY: 4, markerWidth: 7, markerHeight: 7, orient: "auto" });
  add(arrowhead, "path", { d: "M0,0L8,4L0,8Z" });
  const [patchLayer, lineLayer, wordLayer] = [add(svg, "g"), add(svg, "g"), add(svg, "g")];
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let [words, visible, lines, patches] = [[], [], [], []];
  let latest, lastTick;

  function glide(time) {
    const share = calm.matches ? 1 : 1 - Math.exp((lastTick - time) / GLIDE_MS);
    let farthest = 0;
    for (const { now, goal, node, label, leader, width } of visible) {
      for (const key in goal) {
        now[key] = key in now ? now[key] + Math.max(0, share) * (goal[key] - now[key]) : goal[key];
        farthest = Math.max(farthest, Math.abs(goal[key] - now[key]));
      }
      set(node, { transform: `translate(${now.x} ${now.y})` });
      set(label, { x: now.dx, y: now.dy });
      set(leader, { x2: now.dx - clamp(now.dx, width / 2 - 2), y2: now.dy - clamp(now.dy, LABEL_HEIGHT / 2 - 3) });
    }
    for (const { line, from, to } of lines) set(line, { x1: from.now.x, y1: from.now.y, x2: to.now.x, y2: to.now.y });
    patches.forEach((patch, group) => {
      set(patch, { points: outline(visible.filter((word) => word.group === group).map((word) => word.now)) });
    });
    lastTick = farthest > 0.2 ? time : undefined;
    svg.classList.toggle("moving", lastTick !== undefined);
    if (lastTick !== undefined) requestAnimationFrame(glide);
  }

  function show(view, points, chosen, neighbours, cohesion) {
    latest = [view, points, chosen, neighbours, cohesion];
    const { clientWidth: width, clientHeight: height } = container;
    set(svg, { viewBox: `${-width / 2} ${-height / 2} ${width} ${height}` });
    const [across, down] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { middle: (low + high) / 2, span: high - low || 1 };
    });
    // Labels are wide, so the map is too; but not by so much that distances mislead.
    const fitting = (width - Math.min(150, width / 4)) / across.span;
    const scale = Math.min(fitting, (height - 60) / down.span);
    const wide = Math.min(fitting, WIDEST_STRETCH * scale);
    patches.forEach((patch, group) => patch.style.setProperty("--cohesion", cohesion[group] ** 4));
    svg.classList.toggle("glossed", view.members.length <= MOST_GLOSSED);

    visible = view.members.map((member) => words[member]);
    words.forEach((word, index) => {
      word.node.classList.toggle("absent", !visible.includes(word));
      word.node.classList.toggle("chosen", index === chosen);
      word.node.classList.toggle("near", neighbours.includes(word.text));
    });
    visible.forEach((word, at) => {
      if (lineLayer.view !== view) word.width = 0;
      word.width ||= word.label.getComputedTextLength() * 1.06 + 5;
      word.goal = { x: wide * (points[at][0] - across.middle), y: scale * (points[at][1] - down.middle) };
    });
    placeLabels(visible, width, height);
    if (lineLayer.view !== view) {
      lineLayer.view = view;
      lineLayer.replaceChildren();
      lines = view.pairs.map(([a, b]) => ({ line: add(lineLayer, "line", { class: "pair" }), from: words[a], to: words[b] }));
    }
    if (lastTick === undefined) glide((lastTick = performance.now()));
  }

  function setWords(cast) {
    [latest, visible, lines] = [undefined, [], []];
    wordLayer.replaceChildren();
    patchLayer.replaceChildren();
    patches = cast.groups.map((_, group) => add(patchLayer, "polygon", { class: `patch group-${group}` }));
    words = cast.words.map((text, index) => {
      const group = cast.groupOf[index];
      const node = add(wordLayer, "g", { class: `word group-${group}` });
      const leader = add(node, "line");
      add(node, "path", { d: group % 2 ? DIAMOND : DOT });
      const letters = [...text];
      const label = add(node, "text", {}, letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join("")}…` : text);
      if (cast.glosses[index]) {
        add(label, "tspan", {}, ` ${cast.glosses[index]}`);
        add(node, "title", {}, cast.glosses[index]);
      }
      node.onclick = () => choose(index);
      return { text, group, node, leader, label, now: {} };
    });
  }

  new ResizeObserver(() => latest && container.clientWidth && show(...latest)).observe(container);
  return { show, setWords };
}
