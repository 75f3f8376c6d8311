// A page's main player on paper, as slides, and its picture as an image.
import { fileName, saveFile } from "./files.js";
import { pictureOf } from "./picture.js";
import { showMenu } from "./present.js";
import { clearSlides, layOutSlides } from "./slides.js";

let printable;

// A Print button only calls print(), so the browser's own command gives the slides too.
addEventListener("beforeprint", () => {
  if (!printable?.root.getClientRects().length) return;
  const { frames, footnote, alert } = printable.now().data;
  layOutSlides(printable.root, frames.map((frame) => ({ footnote, alert, ...frame })));
});
addEventListener("afterprint", clearSlides);

export function offerHandouts(player, button) {
  const { root, say, tell } = player;
  const draw = () => pictureOf(root, player.now().shown);

  async function save(drawn = draw()) {
    const name = fileName(`${root.ariaLabel} ${player.now().frame.id}`, "png");
    await drawn.then((image) => saveFile(name, image, image.type), () => tell(say("not-drawn")));
  }

  // Browsers allow copying only on https and on localhost.
  async function copy() {
    const drawn = draw();
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": drawn })]);
      tell(say("copied"));
    } catch {
      tell(say("not-copied"));
      save(drawn);
    }
  }

  printable = player;
  const items = Object.entries({ "save-picture": save, "copy-picture": copy }).map(([name, act]) => ({ label: say(name), act }));
  button.onclick = () => showMenu(root, button.textContent, say("close"), items);
}
