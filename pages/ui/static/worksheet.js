// The worksheets' form. Each button reads it afresh, so a value typed a moment ago is the one used.
import { ask } from "./api.js";
import { saveFile } from "./kit/files.js";

// The form as it was left, for when the page is opened again.
let kept = null;

export default function (element) {
  element.classList.add("prose", "worksheet");
  return ({ form: markup, language }) => {
    if (element.firstChild) return;
    element.innerHTML = markup;
    const [form, alert, preview] = ["form", "[role=alert]", ".preview"].map((part) => element.querySelector(part));
    for (const field of kept ? form.querySelectorAll("input") : []) {
      if (field.type === "checkbox") field.checked = kept.lessons.split(",").includes(field.value);
      else field.value = kept[field.name];
    }

    async function request(part) {
      const fields = new FormData(form);
      const parameters = (kept = { ...Object.fromEntries(fields), lessons: fields.getAll("lessons").join() });
      const { html, error } = await ask("worksheet", { part, language, parameters });
      Object.assign(alert, { textContent: error ?? "", hidden: !error });
      if (html && part !== "preview") saveFile(`${part}-${parameters.seed}.html`, html);
      else if (html && parameters === kept) preview.innerHTML = html;
    }

    form.oninput = () => request("preview");
    form.onclick = ({ target }) => target.matches("button") && request(target.value);
    request("preview");
  };
}
