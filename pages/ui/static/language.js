// The app's menu of languages, in the header. The server reads the choice from a cookie.
import { workLanguageSwitch } from "./kit/language.js";

const YEAR = 365 * 24 * 60 * 60;

export default function (element) {
  return ({ markup, language, cookie }) => {
    document.documentElement.lang = language;
    if (element.firstChild) return;
    element.innerHTML = markup;
    workLanguageSwitch(element.firstChild, (code) => (document.cookie = `${cookie}=${code}; max-age=${YEAR}; samesite=lax`));
  };
}
