// The worksheets' form. Each button reads it afresh, so a value typed a moment ago is the one used.
import { ask } from "./api.js";
import { make } from "./kit/dom.js";
import { dataAddress, saveFile } from "./kit/files.js";
import { readStored, writeStored } from "./kit/storage.js";

const SECRET_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
// Marking a large class takes seconds, so it waits for a pause in the typing.
const PAUSE = 250;

// The page as it was left, for when it is opened again. The secret and the names are stored nowhere else.
let kept = null;

function inventedSecret() {
  const letters = Array.from(crypto.getRandomValues(new Uint32Array(12)), (n) => SECRET_LETTERS[n % SECRET_LETTERS.length]);
  return letters.join("").match(/.{4}/g).join("-");
}

// A change of language reloads the page. What was typed is in the tab's storage for that moment only.
function outliveLanguageChange(form) {
  const KEY = "word-vectors-lab.worksheet";
  const fields = [...form.querySelectorAll("input:not([type=file]), textarea")];
  const { typed = [] } = readStored("sessionStorage", KEY);
  typed.forEach((state, at) => Object.assign(fields[at] ?? {}, state));
  if (typed.length) writeStored("sessionStorage", KEY, "{}");
  addEventListener("leaving-for-language", () =>
    writeStored("sessionStorage", KEY, JSON.stringify({ typed: fields.map(({ value, checked }) => ({ value, checked })) })),
  );
}

function setUp(markup, language) {
  const page = make("div", { innerHTML: markup });
  const [form, alert, busy, shown] = ["form", "[role=alert]", "[role=status]", ".shown"].map((part) => page.querySelector(part));
  // A file is read when it is chosen, since a browser refuses to read one that has been saved again since.
  const files = new Map();
  let [latest, waiting, timer] = [0, 0, null];
  // Why a button gave no file. It stays until the next edit, even if the preview arrives after it.
  let refusal = "";

  async function answerTo(part) {
    const fields = new FormData(form);
    const parameters = { lessons: fields.getAll("lessons").join(), students: form.students.value, secret: form.secret.value };
    for (const [name, { size, address }] of files) {
      if (size > form.dataset.mostBytes) return { error: form.dataset.tooLarge };
      parameters[name] = (await address).split("base64,")[1] ?? "";
    }
    return ask("worksheet", { part, language, parameters });
  }

  async function request(part) {
    const isView = part.startsWith("results");
    const turn = isView ? ++latest : latest;
    busy.hidden = !++waiting;
    const { html, file, text, error } = await answerTo(part);
    busy.hidden = !--waiting;
    if (file) saveFile(file, text, "application/octet-stream");
    if (isView && turn !== latest) return;
    if (!isView) refusal = error ?? "";
    if (isView || error) Object.assign(alert, { textContent: error ?? refusal, hidden: !(error || refusal) });
    if (isView) Object.assign(shown, { innerHTML: html ?? "", inert: false });
  }

  function changed() {
    form.students.disabled = files.has("roster");
    for (const field of form.querySelectorAll("[type=file]")) field.nextElementSibling.hidden = !files.has(field.name);
    latest++;
    refusal = "";
    shown.inert = true;
    clearTimeout(timer);
    timer = setTimeout(request, PAUSE, "results");
  }

  function choose({ name, files: [file] }) {
    if (file) files.set(name, { size: file.size, address: dataAddress(file.slice(0, form.dataset.mostBytes)) });
    else files.delete(name);
  }

  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target }) => {
    if (target.type === "file") choose(target);
    changed();
  };
  page.onclick = ({ target }) => {
    const field = target.type === "file" ? target : target.previousElementSibling;
    // Emptied first, a field takes the same file again after it has been corrected.
    if (target.type === "file" || target.matches("button[value=remove]")) {
      field.value = "";
      if (files.delete(field.name)) changed();
    } else if (target.matches("button[value=invent]")) {
      field.value = inventedSecret();
      changed();
    } else if (target.matches("button")) request(target.value);
  };
  outliveLanguageChange(form);
  changed();
  return page;
}

export default function (element) {
  element.classList.add("prose", "worksheet");
  return ({ form, language }) => {
    if (!element.firstChild) element.append((kept ??= setUp(form, language)));
  };
}
