// Loads a component's script and styles, sets it up once, and then passes it each new piece of data.
const KIT_STYLES = ["theme", "figures", "player", "room", "slides", "page", "practice"].map((name) => `kit/${name}`);
const stylesheets = new Map();
const updaters = new WeakMap();

function loadStylesheet(name) {
  if (!stylesheets.has(name)) {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: new URL(`${name}.css`, import.meta.url),
    });
    stylesheets.set(name, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    document.head.append(link);
  }
  return stylesheets.get(name);
}

async function setUp(parent, { script, styled }, send) {
  const styles = styled ? [...KIT_STYLES, script] : KIT_STYLES;
  const [module] = await Promise.all([import(`./${script}.js`), ...styles.map(loadStylesheet)]);
  const element = Object.assign(document.createElement("div"), { className: "lab" });
  parent.append(element);
  return module.default(element, send);
}

export async function mount({ parentElement, data, setTriggerValue }) {
  document.documentElement.lang = data.language;
  if (!updaters.has(parentElement)) {
    const entry = {};
    entry.update = setUp(parentElement, data, (message) => entry.trigger("message", message));
    updaters.set(parentElement, entry);
  }
  const entry = updaters.get(parentElement);
  entry.trigger = setTriggerValue;
  (await entry.update)(data.data);
}
