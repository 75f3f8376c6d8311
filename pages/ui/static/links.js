// Streamlit would send a long text to the server in its own address, so a lesson's parameters wait here instead.
let arriving = null;

export const goTo = (send) => (route, parameters) => {
  arriving = { route, parameters };
  send({ go: route });
};

export function takeBrought(route) {
  const brought = arriving?.route === route && arriving.parameters;
  arriving = null;
  return brought;
}

// A plain click on a link with data-go changes the page inside the session, with no reload.
export function keepLinksInSession(element, send) {
  element.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-go]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    send({ go: link.dataset.go });
  });
}
