// Present mode lends the player to a dialog that fills the screen. The dialog outlives a change of
// lesson, so that the room never sees the page behind it.
function dialogLike(host, className, label) {
  const dialog = Object.assign(document.createElement("dialog"), { className: `lab ${className}`, ariaLabel: label });
  const { colorScheme, fontFamily } = getComputedStyle(host);
  Object.assign(dialog.style, { colorScheme, fontFamily });
  document.body.append(dialog);
  return dialog;
}

export const lectern = () => document.querySelector("dialog.lectern");

export function startPresenting(host, player, onStop) {
  const dialog = lectern() ?? dialogLike(host, "lectern", player.ariaLabel);
  dialog.replaceChildren(player);
  dialog.onclose = () => {
    host.append(player);
    dialog.remove();
    if (document.fullscreenElement) document.exitFullscreen();
    onStop();
  };
  if (!dialog.open) dialog.showModal();
  player.focus();
}

export function showCard(host, label, markup) {
  const dialog = dialogLike(host, "card", label);
  dialog.innerHTML = markup;
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
  dialog.querySelector("input")?.select();
}
