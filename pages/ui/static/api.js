// Asks the server for a piece of a page. Whatever goes wrong comes back as an `error` in plain words.
export const trouble = { noAnswer: "" };

export async function ask(name, request) {
  try {
    const headers = { "Content-Language": document.documentElement.lang };
    const response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(request) });
    return await response.json();
  } catch {
    return { error: trouble.noAnswer };
  }
}
