// The app's menu of languages, in the header. The server reads the choice from a cookie.
import { trouble } from "./api.js";
import { workLanguageSwitch } from "./kit/language.js";
import { translateStreamlit } from "./streamlit-words.js";

const YEAR = 365 * 24 * 60 * 60;
let menu = null;

export default function (element) {
  return ({ markup, cookie, noAnswer, streamlitWords }) => {
    if (!menu) {
      element.innerHTML = markup;
      menu = element.firstChild;
      workLanguageSwitch(menu, (code) => (document.cookie = `${cookie}=${code}; max-age=${YEAR}; samesite=lax`));
      trouble.noAnswer = noAnswer;
      if (streamlitWords.length) translateStreamlit(streamlitWords);
    }
    if (!element.firstChild) element.append(menu);
  };
}
