// What stands outside its box on the slides that are about to be printed.
() => {
  dispatchEvent(new Event("beforeprint"));
  const juts = (part, box) => {
    const [a, b] = [part, box].map((each) => each.getBoundingClientRect());
    return a.width && Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 1.5;
  };
  const cut = [...document.querySelectorAll(".slide :is(.scene:not(.scene *), .caption > *, .formula > *)")]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .filter((part) => [part, ...part.querySelectorAll("math")].some((each) => juts(each, part.matches(".scene") ? part.closest(".slide") : part.parentElement)) || juts(part, part.parentElement))
    .map((part) => `${part.closest(".slide").querySelector(".count").textContent}: ${part.parentElement.className}`);
  dispatchEvent(new Event("afterprint"));
  return cut;
};
