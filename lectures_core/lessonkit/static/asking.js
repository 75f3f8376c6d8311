// Keeps a page up with a reader's edits, one request at a time.
// `show(answer, isLatest)` also gets the answers that a later edit has overtaken.
export function keepAsking(request, show) {
  let edition = 0, busy = false, typing = null;

  async function refresh() {
    clearTimeout(typing);
    typing = null;
    if (busy) return;
    busy = true;
    const asked = edition;
    const answer = await request();
    busy = false;
    show(answer, asked === edition);
    if (asked !== edition && !typing) refresh();
  }

  return {
    edited(delay = 0) {
      edition++;
      clearTimeout(typing);
      typing = delay ? setTimeout(refresh, delay) : void refresh();
    },
    flush: () => typing && refresh(),
  };
}
