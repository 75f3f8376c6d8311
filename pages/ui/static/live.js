// A training run as a film. Frames arrive a few at a time and are played, scrubbed and inspected here.
import { add, filled, setText } from "./live_dom.js";
import { wordMap } from "./live_map.js";
import { lossCurve, neighbourList, tally } from "./live_panels.js";

const FRAME_MS = 350;
const HURRIED_MS = 120;

// An element's data-text names the label that it shows, and data-name the one that is read aloud.
const LAYOUT = `
<div class="live-status"><b role="status"></b><span></span><progress max="1" data-name="progress"></progress></div>
<div class="live-body">
  <div class="live-stage">
    <div class="live-top"><div class="live-views" role="group" data-name="views"></div><span class="live-excerpt"></span></div>
    <div class="live-map"></div>
    <div class="live-intro"></div>
    <div class="live-legend"></div>
  </div>
  <div class="live-side">
    <section class="live-loss"><h4></h4><p class="live-hint" data-text="loss-hint"></p></section>
    <section class="live-near"><h4><label><span data-text="nearest"></span> <select></select><span class="live-any" data-text="any-word"></span></label>
      <span class="muted" data-text="cosine"></span></h4>
      <p class="live-hint" data-text="nearest-hint"></p></section>
    <section class="live-clusters"><h4 data-text="clusters"></h4></section>
    <section class="live-analogies"><h4 data-text="analogies"></h4></section>
  </div>
</div>
<div class="live-film">
  <button type="button"></button>
  <input type="range" min="0" max="0" value="0" data-name="moment">
  <span></span>
</div>`;

const percent = (share) => `${Math.round(100 * share)}%`;

export default function (root, send) {
  let update;
  return (data) => (update ??= liveView(root, send, data.labels))(data);
}

function liveView(root, send, labels) {
  root.classList.add("live");
  root.innerHTML = LAYOUT;
  for (const each of root.querySelectorAll("[data-text]")) each.textContent = labels[each.dataset.text];
  for (const each of root.querySelectorAll("[data-name]")) each.setAttribute("aria-label", labels[each.dataset.name]);
  const part = (selector) => root.querySelector(`.live-${selector}`);
  const [scrubber, playButton, wordChoice] = ["film input", "film button", "near select"].map(part);
  const map = wordMap(part("map"), labels.map, chooseWord);
  const drawLoss = lossCurve(part("loss"), labels);
  const drawNeighbours = neighbourList(part("near"));

  const [drawClusters, drawAnalogies] = ["clusters", "analogies"].map((name) => tally(part(name), labels.tally));
  const example = add(part("analogies"), "p");

  let news, cast, timer;
  let [frames, losses] = [[], []];
  let [shown, view, word, following] = [-1, 0, 0, true];

  const isOver = () => shown >= frames.length - 1 && !news.running;

  function chooseWord(index) {
    wordChoice.value = word = index;
    draw();
  }

  function chooseView(index) {
    view = index;
    [...part("views").children].forEach((button, at) => button.setAttribute("aria-pressed", at === index));
    const { members } = cast.views[view];
    part("legend").replaceChildren();
    for (const group of new Set(members.map((member) => cast.groupOf[member]))) {
      add(part("legend"), "span", { class: `group-${group}` }, cast.groups[group]);
    }
    add(part("legend"), "em", { class: "muted" });
    chooseWord(members.includes(word) ? word : members[0]);
  }

  function introduce(newCast) {
    const sameWords = JSON.stringify(cast?.words) === JSON.stringify(newCast.words);
    cast = newCast;
    map.setWords(cast);
    wordChoice.replaceChildren(...cast.words.map((text, index) => new Option(`${text} ${cast.glosses[index]}`.trim(), index)));
    wordChoice.title = cast.searched;
    part("views").replaceChildren();
    cast.views.forEach(({ name }, index) => {
      add(part("views"), "button", { type: "button" }, name).onclick = () => chooseView(index);
    });
    part("views").hidden = cast.views.length < 2;
    if (!sameWords) word = 0;
    chooseView(sameWords && view < cast.views.length ? view : 0);
  }

  function draw() {
    const frame = frames[shown];
    root.classList.toggle("waiting", !frame);
    root.dataset.frame = shown;
    scrubber.max = Math.max(0, frames.length - 1);
    scrubber.value = shown;
    scrubber.disabled = playButton.disabled = frames.length < 2;
    setText(playButton, isOver() ? labels.replay : following ? labels.hold : labels.play);
    setText(part("film span"), frame?.moment ?? "");
    scrubber.setAttribute("aria-valuetext", part("film span").textContent);
    setText(part("loss h4"), news.lossName);
    drawLoss(frame ? losses : [], frame?.progress ?? 0);
    drawNeighbours(frame?.neighbours[word] ?? [], frame?.cosines[word] ?? [], cast);
    part("clusters").hidden = !frame || !cast.views[view].judged;
    part("analogies").hidden = !frame || !cast.views[view].analogies;
    if (!frame) return;

    const { points, explained, clustered, solved, answer } = frame.sights[view];
    const { judged, analogies } = cast.views[view];
    map.show(cast.views[view], points, word, frame.neighbours[word], frame.cohesion);
    setText(part("excerpt"), frame.excerpt);
    drawClusters(clustered, judged);
    setText(part("legend em"), filled(labels.variance, percent(explained)));
    if (analogies) {
      const [a, b, c, d] = cast.views[view].example;
      drawAnalogies(solved, analogies);
      setText(example, `${b} − ${a} + ${c} →\u00a0${answer}\u00a0${answer === d ? "✓" : "✗"}`);
      example.className = answer === d ? "context" : "muted";
    }
  }

  function play(frameMs) {
    clearTimeout(timer);
    timer = undefined;
    if (!following || shown >= frames.length - 1 || !root.isConnected) return;
    shown += 1;
    draw();
    const behind = frames.length - 1 - shown > 4;
    timer = setTimeout(() => play(frameMs), frameMs ?? (behind ? HURRIED_MS : FRAME_MS));
  }

  wordChoice.onchange = () => chooseWord(Number(wordChoice.value));
  scrubber.oninput = () => {
    shown = Number(scrubber.value);
    following = shown === frames.length - 1;
    draw();
  };
  playButton.onclick = () => {
    if (isOver()) [shown, following] = [-1, true];
    else following = !following;
    play(FRAME_MS);
    draw();
  };

  function showIntro(intro) {
    part("intro").replaceChildren();
    for (const sentence of intro.sentences) {
      const line = add(part("intro"), "p");
      for (const [text, group, gloss] of sentence) {
        line.append(group === null ? text : add(line, "b", { class: `group-${group}` }, text), " ");
        if (gloss) add(line, "small", { class: "muted" }, `(${gloss}) `);
      }
    }
    add(part("intro"), "div", { class: "muted" }, intro.hint);
  }

  return (data) => {
    // A run that was already under way when this view opened is shown as it stands now.
    const joining = news === undefined || news.joining;
    if (data.run !== news?.run) [frames, losses, shown, following] = [[], [], -1, true];
    news = data;
    if (data.first > frames.length || data.firstLoss > losses.length) {
      news.joining = joining;
      send({ frames: frames.length });
    } else {
      frames.splice(data.first, data.frames.length, ...data.frames);
      losses.splice(data.firstLoss, data.losses.length, ...data.losses);
      if (joining) shown = frames.length - 1;
    }
    if (data.cast) introduce(data.cast);
    if (data.intro) showIntro(data.intro);
    setText(part("status b"), data.status);
    setText(part("status span"), data.detail);
    if (data.progress === null) part("status progress").removeAttribute("value");
    else part("status progress").value = data.progress;
    if (timer === undefined) play();
    draw();
  };
}
