// Covers a step's result, in its working and wherever the picture prints it, for a room to work out.
import { make } from "./dom.js";

const NUMBER = /((?<![\p{L}\d.])−?\d+(?:,\d{3})*(?:\.\d+)?(?:×10⁻?[⁰¹²³⁴-⁹]+)?%?)/u;
const FEW = 4;
const RESULT = ".result, .gradient";
const NO_RESULT = ".x-ticks, .y-ticks, .foot, .tagged > small, .side, .top, .rest, :is(msub, msup, msubsup, munder) > :not(:first-child)";

// Whether `printed` is `value`, exactly or rounded.
function shows(printed, value) {
  const [digits, raised = ""] = printed.replace("−", "-").replaceAll(/[,%]/g, "").split("×10");
  const scale = printed.endsWith("%") ? 0.01 : 10 ** Number(raised.normalize("NFKC").replace("−", "-"));
  const decimals = digits.split(".")[1]?.length ?? 0;
  const isRounded = decimals > 1 || scale !== 1 || Math.abs(value) >= 100;
  return Math.abs(digits * scale - value) <= (isRounded ? 0.5001 * 10 ** -decimals * scale : 1e-9);
}

// Each number in the text under `root`, in an element of its own.
function numbersIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.flatMap((text) => {
    if (!NUMBER.test(text.data) || text.parentElement.closest(NO_RESULT)) return [];
    const pieces = text.data.split(NUMBER).map((piece, at) => (at % 2 ? make("span", {}, piece) : piece));
    text.replaceWith(make("span", {}, ...pieces));
    return pieces.filter((_, at) => at % 2);
  });
}

function holds(frame, part) {
  const [outer, { x, y, width, height }] = [frame.getBoundingClientRect(), part.getBoundingClientRect()];
  return outer.left < x + width / 2 && x + width / 2 < outer.right && outer.top < y + height / 2 && y + height / 2 < outer.bottom;
}

// In a result's colour, in a frame of that colour, or alone in any frame.
function isMarked(number, numbers) {
  const frames = [...(number.closest(".matrix, .table-of")?.querySelectorAll(".outline") ?? [])].filter((frame) => holds(frame, number));
  return number.closest(RESULT) || frames.some((frame) => frame.matches(RESULT) || numbers.filter((each) => holds(frame, each)).length === 1);
}

// A round number may fill many cells for other reasons, so among them the marked ones count, or else all of a few.
// An input is the result only of an update.
function placesOf(equation, numbers) {
  const candidates = equation.textContent.includes("←") ? numbers : numbers.filter((number) => !number.closest("[data-edit]"));
  return equation.dataset.outcome.split(" ").flatMap((value) => {
    const found = candidates.filter((number) => shows(number.textContent, Number(value)));
    if (!Number.isInteger(2 * value)) return found;
    const cells = found.filter((number) => number.closest(".cell"));
    const marked = cells.filter((number) => isMarked(number, numbers));
    return [...found.filter((number) => !cells.includes(number)), ...(marked.length || cells.length > FEW ? marked : cells)];
  });
}

function cutAfter(sign, equation) {
  const rest = new Range();
  rest.setStartAfter(sign);
  rest.setEndAfter(equation.lastChild);
  rest.deleteContents();
  sign.insertAdjacentHTML("afterend", "<mtext><span class='unknown'>?</span></mtext>");
}

// False if the step works nothing out. Drawing the step again uncovers it.
export function coverResult(scene, working) {
  const outcomes = [...working.querySelectorAll("[data-outcome]:has(.gives)")];
  if (!outcomes.length) return false;
  const numbers = [scene, ...working.querySelectorAll(".remark")].flatMap(numbersIn);
  for (const number of new Set(outcomes.flatMap((equation) => placesOf(equation, numbers)))) {
    number.classList.add("covered");
    number.replaceChildren(make("span", {}, number.textContent));
  }
  for (const equation of outcomes) cutAfter(equation.querySelector(".gives"), equation);
  return true;
}
