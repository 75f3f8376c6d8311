// The site in the reader's language: the link's, or else the one chosen before, or else the browser's.
import contents from "./contents.js";
import { linkedLanguage } from "./kit/address.js";
import { codeOf, workLanguageSwitch } from "./kit/language.js";
import { readStored, writeStored } from "./kit/storage.js";

const KEY = "word-vectors-lab.language";
const wanted = [linkedLanguage, readStored("localStorage", KEY).language, ...navigator.languages, "en"].map(codeOf);

export const language = wanted.find((code) => Object.hasOwn(contents.languages, code));
export const spoken = contents.languages[language];

document.documentElement.lang = language;
document.body.insertAdjacentHTML("afterbegin", spoken.bar);
export const bar = document.body.firstChild;
workLanguageSwitch(bar.querySelector(".languages"), (code) => writeStored("localStorage", KEY, JSON.stringify({ language: code })));
