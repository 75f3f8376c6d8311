// What each control and button of a lesson's page does to the address.
const PAUSE_IN_TYPING = 500;
const TYPED = "textarea, input:not([type]), input[type=number]";

const cleared = (names = "") => Object.fromEntries(names.split(" ").filter(Boolean).map((name) => [name, null]));

function valueOf(field) {
  if (field.type === "checkbox") return field.checked ? "1" : "0";
  if (field.type === "radio") return field.value || null;
  if (field.type !== "range") return field.matches("textarea.numbers") ? field.value.replaceAll("\n", ";") : field.value;
  const [value, label] = JSON.parse(field.dataset.options)[field.value];
  field.ariaValueText = field.previousElementSibling.textContent = label;
  return value;
}

// The parameters after an edit. Numbers typed over a text's random values go when that text does.
export function afterEdit(before, edit, forms) {
  const names = Object.keys(edit).map((name) => name.split(".")[0]);
  const after = { ...before };
  for (const { name, dataset } of forms.flatMap((form) => [...form.querySelectorAll("[data-follows]")])) {
    if (names.includes("examples") || dataset.follows.split(" ").some((each) => names.includes(each))) delete after[name];
  }
  return Object.fromEntries(Object.entries({ ...after, ...edit }).filter(([, value]) => value !== null));
}

// `actions`: change(parameters, gesture, delay), flush(), open(parameters), achieve(name), ownText(), and
// reset() if Reset is to do other than clear the inputs.
export function listenToForms(root, actions) {
  let visits = 0;
  root.addEventListener("focusin", () => visits++);
  root.addEventListener("input", ({ target: field }) => {
    if (field.dataset.samples) return actions.change({ [field.dataset.samples]: field.value || actions.ownText() });
    if (!field.name || !field.closest("form")) return;
    const parameters = { ...cleared(field.closest("[data-clear]")?.dataset.clear), [field.name]: valueOf(field) };
    const isOngoing = field.matches(`${TYPED}, [type=range]`);
    actions.change(parameters, isOngoing ? `${field.name} ${visits}` : null, field.matches(TYPED) ? PAUSE_IN_TYPING : 0);
  });
  root.addEventListener("change", actions.flush);
  root.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.matches("input[name]") && actions.flush());

  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button || button.closest(".player")) return;
    const { pick, value, clear, add, open } = button.dataset;
    if (pick) actions.change({ [pick]: value });
    if (pick === "guess") actions.achieve("predicted");
    if (button.matches(".reset") && actions.reset) actions.reset();
    else if (clear) actions.change(cleared(clear));
    if (open) actions.open(Object.fromEntries(new URLSearchParams(open)));
    if (add) {
      const box = button.closest(".field").querySelector("input");
      box.value = Math.min(Number(box.value) + Number(add), box.max);
      actions.change({ [box.name]: box.value });
    }
  });
}
