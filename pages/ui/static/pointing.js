// Pointing at a result lights up what it came from.
export function lightSources(container) {
  const clear = () => container.querySelectorAll(".lit").forEach((part) => part.classList.remove("lit"));
  container.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && clear());
  container.addEventListener("pointerover", (event) => {
    clear();
    const result = event.target.closest("[data-sources]");
    if (!result) return;
    const wanted = new Set(result.dataset.sources.split(" "));
    result.classList.add("lit");
    for (const part of container.querySelectorAll("[data-name]")) {
      if (part.dataset.name.split(" ").some((name) => wanted.has(name))) part.classList.add("lit");
    }
  });
}
