// Asks the server for a piece of a page. Whatever goes wrong comes back as an `error` in plain words.
export async function ask(name, request) {
  try {
    const response = await fetch(`api/${name}`, { method: "POST", body: JSON.stringify(request) });
    return await response.json();
  } catch {
    return { error: "The server does not answer. Nothing that you typed is lost: try again when it is back." };
  }
}
