// A lesson in a notebook's cell. The page lives in a frame, which keeps its keys, styles and dialogs apart
// from Jupyter's. This script carries its requests to the kernel, and tells it the theme and the screen's height.
const PATIENCE = 3000;
const WAITING = "Waiting for the kernel, which answers once no cell is running. If it has been restarted, run this cell again.";
const GONE = "The kernel that drew this lesson has stopped. Run the cell again.";

const addressOf = (content, type) => URL.createObjectURL(new Blob([content], { type }));

// All views of a widget hear every answer, so each request has an id that no other has.
function connect(model, status) {
  const waiting = new Map();
  function hear({ id, answer }, buffers) {
    waiting.get(id)?.({ answer, buffers });
    if (waiting.delete(id) && !waiting.size) status.textContent = "";
  }
  function send(request) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    return new Promise((resolve) => {
      model.send({ id, request });
      waiting.set(id, resolve);
      setTimeout(() => waiting.has(id) && (status.textContent = WAITING), PATIENCE);
    });
  }
  model.on("msg:custom", hear);
  return { send, close: () => model.off("msg:custom", hear) };
}

function unpack({ answer: { scripts, style }, buffers: [font] }) {
  const imports = Object.fromEntries(Object.entries(scripts).map(([name, source]) => [name, addressOf(source, "text/javascript")]));
  const fontAddress = addressOf(font, "font/ttf");
  return {
    addresses: [fontAddress, ...Object.values(imports)],
    html: `<!doctype html><html lang="en" class="in-cell"><meta charset="utf-8"><title>Lesson</title>
<style>${style.replace("maths.ttf", fontAddress)}</style><script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">import "kit/frame.js";</script><body class="lab"></body></html>`,
  };
}

function show(model, el, place) {
  const status = Object.assign(document.createElement("div"), { role: "status" });
  const frame = Object.assign(document.createElement("iframe"), { title: `Lesson: ${place.route}`, allow: "fullscreen; clipboard-write" });
  frame.style.cssText = "display: block; width: 100%; height: 0; border: 0";
  // The inputs may be far below the top of the cell.
  status.style.cssText = "position: sticky; top: 0; background: var(--jp-warn-color3, Mark); color: #000";
  const kernel = connect(model, status);

  function dress() {
    const root = frame.contentDocument?.documentElement;
    // Outside JupyterLab, the browser's own preference decides.
    const theme = { true: "light", false: "dark" }[document.body.dataset.jpThemeLight];
    if (theme) root?.setAttribute("data-theme", theme);
    root?.style.setProperty("--screen", `${innerHeight}px`);
  }
  const themes = new MutationObserver(dress);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  addEventListener("resize", dress);

  frame.host = { place, dress, ask: (request) => kernel.send(request).then(({ answer }) => answer, () => ({ error: GONE })) };
  const kit = kernel.send("kit").then(unpack);
  kit.then(({ html }) => (frame.srcdoc = html));
  el.append(status, frame);

  return () => {
    kernel.close();
    themes.disconnect();
    removeEventListener("resize", dress);
    kit.then(({ addresses }) => addresses.forEach(URL.revokeObjectURL));
  };
}

// Jupyter makes a new view when a cell is moved. It opens where the reader was in the last one.
export default () => {
  let place = {};
  return {
    render({ model, el }) {
      place = { route: model.get("route"), parameters: model.get("parameters"), ...place };
      return show(model, el, place);
    },
  };
};
