// The address bar always holds a link to what is on screen. A null value removes its parameter.
export function writeLink(parameters) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

// A plain click on a link with data-go changes the page inside the session, which keeps what was typed.
export function keepLinksInSession(element, send) {
  element.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-go]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    send({ go: link.dataset.go });
  });
}
