// The panels beside the live map.
import { add, filled, set, setText } from "./live_dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [260, 118, 40, 256, 8, 98];

const digits = (value) => (value >= 1000 ? value.toExponential(0) : value.toPrecision(value < 0.1 ? 2 : 3));

export function lossCurve(section, labels) {
  const svg = add(section, "svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": labels.loss });
  add(svg, "path", { class: "axis", d: `M${LEFT},${TOP}V${BOTTOM}H${RIGHT}` });
  add(svg, "text", { x: LEFT, y: HEIGHT - 6 }, labels.start);
  add(svg, "text", { x: RIGHT, y: HEIGHT - 6, "text-anchor": "end" }, labels.end);
  const [highLabel, lowLabel] = [TOP + 4, BOTTOM - 4].map((y) => add(svg, "text", { x: LEFT - 5, y, "text-anchor": "end" }));
  const [ahead, past] = ["ahead", "past"].map((name) => add(svg, "polyline", { class: name }));
  const dot = add(svg, "circle");
  const reading = add(svg, "text", { class: "reading", x: RIGHT, y: TOP + 10, "text-anchor": "end" });

  return (losses, progress) => {
    const values = losses.map(([, loss]) => loss);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const points = losses.map(([share, loss]) => [
      LEFT + share * (RIGHT - LEFT),
      BOTTOM - 8 - ((BOTTOM - 8 - TOP) * (loss - low)) / (high - low || 1),
    ]);
    const reached = losses.filter(([share]) => share <= progress + 1e-3).length;
    set(ahead, { points: points.join(" ") });
    set(past, { points: points.slice(0, reached).join(" ") });
    const [cx, cy] = points[reached - 1] ?? [0, 0];
    set(dot, { cx, cy, r: reached ? 4 : 0 });
    setText(reading, reached ? digits(values[reached - 1]) : "");
    setText(highLabel, values.length ? digits(high) : "");
    setText(lowLabel, high > low ? digits(low) : "");
  };
}

export function tally(section, label) {
  const count = add(section.firstChild, "data");
  const bar = add(add(section, "div", { class: "live-tally" }), "i");
  return (part, whole) => {
    setText(count, filled(label, part, whole));
    bar.style.width = `${(100 * part) / (whole || 1)}%`;
  };
}

// A word keeps its row while it stays among the neighbours, so that it slides as its rank changes.
export function neighbourList(section) {
  const list = add(section, "ol");
  const rows = new Map();

  return (words, cosines, cast) => {
    for (const [word, row] of rows) {
      if (!words.includes(word)) {
        row.remove();
        rows.delete(word);
      }
    }
    words.forEach((word, rank) => {
      if (!rows.has(word)) {
        const row = add(list, "li");
        row.append(add(row, "i"), add(row, "span", {}, `${word} `), add(row, "data"));
        add(row.children[1], "small", { class: "muted" }, cast.glosses[cast.words.indexOf(word)] ?? "");
        rows.set(word, row);
      }
      const row = rows.get(word);
      row.className = `group-${cast.groupOf[cast.words.indexOf(word)] ?? "none"}`;
      row.style.cssText = `--rank: ${rank}; --cosine: ${Math.max(0, cosines[rank])}`;
      setText(row.lastChild, (cosines[rank] || 0).toFixed(2).replace("-", "−"));
    });
  };
}
