// Taking a plan elsewhere, and bringing one in: its file, its link, and one HTML file.
import { linkTo, readAddress } from "./address.js";
import { make } from "./dom.js";
import { dataAddress, fileName, saveFile } from "./files.js";
import { MOST_BYTES, planFile } from "./plan-store.js";
import { showCard } from "./present.js";

export function planFiles(root, say, { request, drawStops, fail, replaceWith, now }) {
  const chooser = root.querySelector("header [type=file]");

  // The answer's `plan` has only stops that can be drawn as they are written.
  async function checked(file) {
    if (file.size > MOST_BYTES) return { error: say("too-large") };
    const read = await request("open", { file: (await dataAddress(file)).split(",")[1] ?? "" });
    const drawn = read.error ? [] : await drawStops(read.plan.stops);
    const at = drawn.findIndex(({ error, fault }) => error || fault);
    return at < 0 ? read : { error: drawn[at].error ?? say("at-stop", at + 1, drawn[at].title, drawn[at].fault) };
  }

  chooser.onchange = async () => {
    const { plan, error } = await checked(chooser.files[0]);
    chooser.value = "";
    if (error) fail(say("not-loaded", error));
    else replaceWith(plan);
  };

  return {
    load: () => chooser.click(),
    download: () => saveFile(fileName(now().title, "json"), planFile(now().plan), "application/json"),
    async export() {
      const { title, reel } = now();
      const { html, error } = await request("export", { title });
      if (error) fail(error);
      else saveFile(fileName(title, "html"), html.replace('{"frames":[]}', () => reel.json.replaceAll("<", "\\u003c")));
    },
    async share({ target }) {
      const { plan, source } = now();
      const { packed, error } = source.name ? {} : await request("pack", { plan: planFile(plan) });
      const card = error ? { error } : await request("share", {}, linkTo({ name: source.name, plan: packed, step: readAddress().step }));
      if (card.error) return fail(card.error);
      const dialog = showCard(root, target.textContent, card.html);
      if (packed && plan.stops.some(({ notes }) => notes)) dialog.querySelector("input").after(make("p", {}, say("has-notes")));
    },
  };
}
