// A plain click on a link with data-go changes the page inside the session, with no reload.
export function keepLinksInSession(element, send) {
  element.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-go]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    send({ go: link.dataset.go });
  });
}
