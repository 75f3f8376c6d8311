// Adds a page of the lab to the plan, as its address has it.
import { readAddress } from "./kit/address.js";
import { wordsOf } from "./kit/dom.js";
import { addToPlan } from "./kit/plan-store.js";

export default (element) => (markup) => {
  // A page that is a stop of a plan is inside a frame.
  if (element.firstChild || "embed" in readAddress()) return;
  element.innerHTML = markup;
  const [button, status] = element.children;
  button.onclick = () => (status.textContent = wordsOf(button)(...addToPlan({ lab: button.value, inputs: readAddress() })));
};
