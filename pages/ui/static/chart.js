// A Plotly figure that updates in place, follows the theme, and keeps its points' labels apart.
import "./kit/theme.js";
import { drawLabels, placeLabels } from "./labels.js";

const plotly = new Promise((resolve, reject) => {
  const src = new URL("plotly.min.js", import.meta.url);
  document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror: reject }));
}).then(() => window.Plotly);

// A 3-D camera glides on after the last event, and the labels must follow it.
const SETTLE_MILLISECONDS = 500;

function template(element, separators) {
  const axis = { gridcolor: "var(--wash)", zerolinecolor: "var(--rule)", linecolor: "var(--rule)", automargin: true };
  const wall = { gridcolor: "var(--rule)", zerolinecolor: "var(--rule)", showspikes: false };
  return {
    layout: {
      font: { family: getComputedStyle(element).fontFamily, size: 14, color: "var(--ink)" },
      colorway: [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `var(--series-${number})`),
      paper_bgcolor: "var(--paper)",
      plot_bgcolor: "var(--paper)",
      margin: { l: 10, r: 10, t: 30, b: 10 },
      legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" },
      hoverlabel: { bgcolor: "var(--wash)", bordercolor: "var(--rule)", font: { color: "var(--ink)" } },
      hovermode: "closest",
      separators,
      xaxis: axis,
      yaxis: axis,
      scene: { xaxis: wall, yaxis: wall, zaxis: wall },
    },
  };
}

// Plotly cannot read CSS variables, so colours are swapped for their present values. Words are left alone.
function withColours(json, probe) {
  const known = new Map();
  const resolve = (value) => {
    if (Array.isArray(value)) return value.map(resolve);
    if (typeof value !== "string" || !value.startsWith("var(--")) return value;
    if (!known.has(value)) {
      probe.style.color = value;
      known.set(value, getComputedStyle(probe).color);
    }
    return known.get(value);
  };
  return JSON.parse(json, (key, value) => (key.includes("color") ? resolve(value) : value));
}

export default async function (element, send) {
  element.classList.add("chart");
  element.innerHTML = `<div class="plot"></div><svg class="point-labels"></svg><i hidden></i>`;
  const [plot, overlay, probe] = element.children;
  const Plotly = await plotly;
  let latest, labels = [], settleUntil = 0, listening = false;

  function relabel() {
    if (!plot.isConnected || !plot._fullLayout) return;
    labels = placeLabels(plot, getComputedStyle(element).fontFamily);
    drawLabels(overlay, labels);
  }

  function follow() {
    relabel();
    if (!plot._fullLayout?.scene) return;
    const resting = performance.now() > settleUntil;
    settleUntil = performance.now() + SETTLE_MILLISECONDS;
    const again = () => (relabel(), performance.now() < settleUntil && requestAnimationFrame(again));
    if (resting) requestAnimationFrame(again);
  }

  // The labels are drawn over the plot, so a saved picture gets them as annotations.
  function savePicture() {
    const notes = labels.map(({ point, dx, dy, markup, colour, size }) => ({
      ...point, text: markup, ax: dx, ay: dy, arrowhead: 0, arrowwidth: 0.3, arrowcolor: colour, borderpad: 0,
      font: { color: colour, size },
    }));
    const layout = structuredClone(plot.layout);
    const owner = plot._fullLayout.scene ? layout.scene : layout;
    owner.annotations = [...(owner.annotations ?? []), ...notes];
    const { width, height } = plot._fullLayout;
    Plotly.downloadImage({ data: plot.data, layout }, { format: "png", width, height, scale: 2, filename: "chart" });
  }

  async function draw() {
    const figure = JSON.parse(latest.figure);
    figure.layout.template = template(element, latest.separators);
    const { data, layout } = withColours(JSON.stringify(figure), probe);
    plot.style.height = `${layout.height ?? 400}px`;
    element.role = "figure";
    element.ariaLabel = latest.description;
    element.classList.toggle("clickable", latest.clickable);
    const save = { name: latest.save, icon: Plotly.Icons.camera, click: savePicture };
    const tools = layout.scene ? ["resetCameraDefault3d"] : ["zoom2d", "pan2d", "zoomIn2d", "zoomOut2d", "resetScale2d"];
    const wording = { locale: "own", locales: { own: { dictionary: latest.plotlyWords } } };
    const config = { displaylogo: false, typesetMath: false, scrollZoom: false, modeBarButtons: [[save, ...tools]], ...wording };
    await Plotly.react(plot, data, { ...layout, width: element.clientWidth || undefined }, config);
    if (!listening) listen();
    follow();
  }

  function listen() {
    listening = true;
    const choose = (word) => latest.clickable && word !== undefined && send(word);
    plot.on("plotly_click", ({ points: [point] }) => choose(point.data.meta?.labels?.[point.pointNumber]));
    overlay.onclick = ({ target }) => choose(target.dataset.word);
    for (const event of ["plotly_afterplot", "plotly_relayout", "plotly_relayouting"]) plot.on(event, follow);
    // chart.css gives the colour a short transition, so that a change of theme fires this.
    element.ontransitionend = ({ target }) => target === element && draw();
    new ResizeObserver(() => {
      if (!element.isConnected) Plotly.purge(plot);
      else if (element.clientWidth && element.clientWidth !== plot._fullLayout?.width) draw();
    }).observe(element);
  }

  return (data) => {
    const changed = data.figure !== latest?.figure;
    latest = data;
    if (changed) draw();
  };
}
