// Streamlit speaks only English, so its few words are replaced as they appear. These places hold no text of a reader's.
const PLACES = ["stHeader", "stMainMenuPopover", "stFileUploaderDropzone", "InputInstructions"]
  .map((id) => `[data-testid=${id}]`)
  .concat("[role=listbox][data-empty]", "[data-key=__SELECT_ALL__]")
  .join();

// `pairs` are [English, translated], and %s in both stands for a number.
export function translateStreamlit(pairs) {
  const rules = pairs.map(([english, own]) => [new RegExp(`^${english.replace("+", "\\+").replace("%s", "(\\d+)")}$`), own.replace("%s", "$1")]);
  function translate() {
    for (const place of document.querySelectorAll(PLACES)) {
      for (const walker = document.createTreeWalker(place, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
        const text = walker.currentNode;
        const rule = rules.find(([english]) => english.test(text.data));
        if (rule) text.data = text.data.replace(...rule);
      }
    }
  }
  let isDue = false;
  new MutationObserver(() => {
    if (!isDue) requestAnimationFrame(() => ((isDue = false), translate()));
    isDue = true;
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
  translate();
}
