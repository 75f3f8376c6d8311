// The menu of languages. The address holds the step and the inputs, so a change of language is a reload.
import { currentLink } from "./address.js";

export const linkedLanguage = () => new URLSearchParams(location.search).get("lang");

// `keep(code)` stores a choice for later visits, whether a link or the reader made it.
export function workLanguageSwitch(menu, keep) {
  const linked = linkedLanguage();
  if (linked?.toLowerCase().split("-")[0] === document.documentElement.lang) keep(document.documentElement.lang);
  else if (linked) {
    menu.querySelector(".unknown").textContent = menu.dataset.unknown;
    menu.open = true;
  }
  menu.addEventListener("click", ({ target }) => {
    const code = target.closest("button")?.lang;
    if (!code) return;
    keep(code);
    const link = new URL(currentLink());
    link.searchParams.set("lang", code);
    history.replaceState(history.state, "", link);
    dispatchEvent(new Event("leaving-for-language"));
    location.reload();
  });
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && (menu.open = false));
  addEventListener("pointerdown", ({ target }) => menu.contains(target) || (menu.open = false));
}
