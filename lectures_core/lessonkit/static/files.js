export function saveFile(name, content, type = "text/html") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fileName = (title, ending) => `${title.replaceAll(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60)}.${ending}`;

export function dataAddress(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((done) => (reader.onload = () => done(reader.result)));
}
