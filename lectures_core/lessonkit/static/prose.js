// Brings markup from Python to life: its still pictures, and its walkthroughs.
import { playerIn } from "./player.js";
import { arrange, lightSources } from "./scene.js";

// Returns the function to call whenever the element's content has changed.
export function enliven(element, hooksFor = () => ({}), openingFor = () => undefined) {
  const arrangeFigures = () => element.querySelectorAll("figure .scene").forEach(arrange);
  lightSources(element);
  new ResizeObserver(arrangeFigures).observe(element);
  document.fonts.load('1em "Lab Maths"').then(arrangeFigures);
  return () => {
    arrangeFigures();
    for (const host of element.querySelectorAll(".walkthrough:not([data-parameter=step])")) {
      playerIn(host, hooksFor(host)).load({ step: openingFor(host) });
    }
  };
}
