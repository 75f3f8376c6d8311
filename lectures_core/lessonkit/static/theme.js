// Streamlit's theme need not be the system's, and only its `color-scheme` tells which it is. theme.css reads `data-theme`.
const app = document.querySelector("[data-testid=stApp]");

if (app) {
  const follow = () => (document.documentElement.dataset.theme = getComputedStyle(app).colorScheme);
  new MutationObserver(follow).observe(app, { attributeFilter: ["class"] });
  follow();
}
