// The menu of languages. The address holds the step and the inputs, so a change of language is a reload.
import { currentLink, linkedLanguage } from "./address.js";

// “zh-CN” is Chinese too.
export const codeOf = (tag) => tag?.toLowerCase().split("-")[0];

// `keep(code)` stores a choice for later visits, whether a link or the reader made it.
export function workLanguageSwitch(menu, keep) {
  const { lang } = document.documentElement;
  if (codeOf(linkedLanguage) === lang) keep(lang);
  else if (linkedLanguage) {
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
