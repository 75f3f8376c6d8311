// A step's picture as a PNG. The browser draws its slide inside an SVG image, which can load nothing from outside.
import { currentTheme, make } from "./dom.js";
import { dataAddress } from "./files.js";
import { clearSlides, layOutSlides } from "./slides.js";

const SHARPNESS = 2.5, MARGIN = 12;

const embedded = async (address) => dataAddress(await (await fetch(address)).blob());

// The page's own rules, with the fonts that are in use inside them.
async function styleOfPage() {
  const inUse = [...document.fonts].filter((font) => font.status === "loaded");
  const bare = (family) => family.replaceAll('"', "");
  const sheets = [...document.styleSheets].filter(({ href }) => !href || href.startsWith(location.origin));
  const written = sheets.flatMap((sheet) =>
    [...sheet.cssRules].map(async (rule) => {
      if (!(rule instanceof CSSFontFaceRule)) return rule.cssText;
      const [, source] = /url\("(.*?)"\)/.exec(rule.cssText) ?? [];
      const isUsed = source && inUse.some((font) => bare(font.family) === bare(rule.style.fontFamily));
      return isUsed ? rule.cssText.replace(source, await embedded(new URL(source, sheet.href ?? location.href))) : "";
    }),
  );
  return (await Promise.all(written)).join("\n");
}

// Labels may stand outside the box of the picture that they belong to.
function inkOf(slide) {
  const page = slide.getBoundingClientRect();
  const boxes = [...slide.querySelectorAll(".scene *")].map((part) => part.getBoundingClientRect()).filter((box) => box.width && box.height);
  const edge = (pick, side) => boxes.reduce((far, box) => pick(far, box[side]), boxes[0][side]);
  const [left, top] = [edge(Math.min, "left") - MARGIN, edge(Math.min, "top") - MARGIN];
  return { page, x: left - page.left, y: top - page.top, width: edge(Math.max, "right") + MARGIN - left, height: edge(Math.max, "bottom") + MARGIN - top };
}

export async function pictureOf(root, frame) {
  const style = make("style", {}, await styleOfPage());
  const deck = layOutSlides(root, [frame]);
  const { page, x, y, width, height } = inkOf(deck.firstChild);
  const paper = getComputedStyle(deck.firstChild).backgroundColor;
  clearSlides();
  deck.classList.add("as-image");
  const inside = [style, deck].map((part) => new XMLSerializer().serializeToString(part)).join("");
  const size = `width="${page.width}" height="${page.height}"`;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" class="on-paper" data-theme="${currentTheme()}" ${size}><foreignObject ${size}>${inside}</foreignObject></svg>`;
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(drawing)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(Math.ceil(width * SHARPNESS), Math.ceil(height * SHARPNESS));
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: paper });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, -x * SHARPNESS, -y * SHARPNESS, page.width * SHARPNESS, page.height * SHARPNESS);
  return canvas.convertToBlob();
}
