// What a presenter can do in front of a room. Each switch is a class of the lectern, so it outlasts a lesson.
import { followInNotes, openNotes } from "./notes.js";
import { fillScreen, lectern, showMenu } from "./present.js";

const KEYS = { I: "inputs", R: "reset", H: "caption", C: "cover", P: "prediction", B: "blank", J: "jump", N: "notes", F: "full-screen", "?": "keys" };
// What a clicker's other buttons send: "blank", and "start the show".
const ALIASES = { ".": "B", F5: "F" };
const SWITCHES = { inputs: "with-inputs", caption: "captionless", cover: "covering", blank: "blank-screen", uncover: "uncovering" };

export const isOn = (name) => Boolean(lectern()?.classList.contains(SWITCHES[name]));
// The presenter's own choice goes before a stop's.
export const covers = (frame) => isOn("cover") || (Boolean(frame?.cover) && !isOn("uncover"));
const flip = (name, wanted) => lectern().classList.toggle(SWITCHES[name], wanted);

// Closes the cards, and names the one that was open.
function clearCards() {
  const cards = [...document.querySelectorAll("dialog.card[open]")];
  cards.forEach((card) => card.close());
  return cards[0]?.ariaLabel;
}

export function roomFor(player, hooks) {
  const { root, say, tell } = player;
  const hasInputs = () => hooks.drawer?.querySelector("form") || void tell(say("no-inputs"));
  const menu = (name, items) => showMenu(root, say(name), say("close"), items, name);

  const actions = {
    inputs: () => (isOn("inputs") || hasInputs()) && (flip("inputs") || root.focus()),
    reset: () => hasInputs() && hooks.onReset(),
    caption: () => flip("caption"),
    cover() {
      const wanted = flip("cover", !covers(player.now().frame));
      flip("uncover", !wanted);
      const isCovered = player.cover(wanted);
      tell(say(!isOn("cover") ? "not-covering" : isCovered ? "covering" : "covering-later"));
    },
    async prediction() {
      const { frame, data, isAside } = player.now();
      if (isAside) return player.turnBack();
      const cards = await hooks.prediction?.(frame, data);
      if (cards) player.turnAside(cards);
      else if (cards !== false) tell(say("no-prediction"));
    },
    blank: () => (flip("blank"), followInNotes(player)),
    jump() {
      const stops = [...root.querySelector(".stages").children];
      menu("jump", stops.map((stop) => ({ label: stop.textContent, isOn: stop.ariaCurrent === "true", act: () => player.arrive(Number(stop.value)) })));
    },
    notes: () => openNotes(player),
    "full-screen": fillScreen,
    keys() {
      const offered = Object.entries(KEYS).filter(([, name]) => name !== "keys" && (hooks.drawer || !["inputs", "reset"].includes(name)));
      const items = offered.map(([hint, name]) => ({ hint, label: say(name), isOn: isOn(name), act: actions[name] }));
      menu("keys", [{ hint: "→ ←", label: say("stepping") }, ...items, { hint: "Esc", label: say("leave") }]);
    },
  };

  root.querySelector(".keys").onclick = actions.keys;
  root.addEventListener("click", ({ target }) => target === root && isOn("blank") && actions.blank());
  return {
    // A click that ends a blank screen, or closes a card, does not also step.
    click(by) {
      if (isOn("blank")) actions.blank();
      else if (!(lectern() && clearCards())) player.move(by);
    },
    press(letter) {
      // Esc ends a blank screen or shuts the inputs, and only then the presentation.
      const escaped = letter === "ESCAPE" && !document.querySelector("dialog.card") && ["blank", "inputs"].find(isOn);
      const name = escaped || KEYS[ALIASES[letter] ?? letter];
      if (!name) return false;
      if (isOn("blank") && name !== "blank") actions.blank();
      if (clearCards() !== say(name)) actions[name]();
      return true;
    },
  };
}
