import { Board } from "./board.js";
import { button, byId, typed } from "./dom.js";
import { Glossary } from "./glossary.js";
import { stepsOf } from "./reel.js";
import { showStanding } from "./scoreboard.js";
import { Story } from "./story.js";

/**
 * @typedef {object} Replay what ReplayPage.java writes
 * @property {string} game
 * @property {string | null} [ending]
 * @property {Record<string, string>} glossary
 * @property {string[]} eyes
 * @property {import("./reel.js").Track[]} tracks
 * @property {import("./reel.js").Reel} reel
 */

const MILLIS_A_STEP = 700;
const STEPS_IN_TRAIL = 5;
const PIXELS_OF_A_FINGER = 16;

/** @type {Replay} */
const match = JSON.parse(byId("match").textContent ?? "");
const scrub = typed("scrub", HTMLInputElement);
const eyes = typed("eyes", HTMLSelectElement);
const board = new Board(byId("table"));
const story = new Story(jump);
const glossary = Object.assign(new Glossary(), { terms: match.glossary });

/** @type {import("./reel.js").Step[]} */
let steps = [];
let at = 0;
let timer = 0;

const pace = () => MILLIS_A_STEP / Number(typed("speed", HTMLSelectElement).value);
const linked = () => Number(location.hash.slice(1)) || 0;

/**
 * @param {number} decision
 * @returns {number}
 */
function stepAt(decision) {
  return Math.max(
    0,
    steps.findLastIndex((step) => step.decision <= decision),
  );
}

/** @param {number} wanted */
function show(wanted) {
  const from = at;
  at = Math.max(0, Math.min(steps.length - 1, wanted));
  const step = steps[at];
  board.show(step, steps.slice(Math.max(0, at - STEPS_IN_TRAIL), at), Math.abs(at - from) === 1 ? pace() / 2 : 0);
  showStanding(step, glossary, { game: match.game });
  document.title = step.title || match.game;
  scrub.value = String(at);
  byId("place").textContent = `${step.decision} / ${steps.at(-1)?.decision}`;
  glossary.show("");
  // Last, because on a phone the story has only the room that the rest leaves it.
  story.show(at, at === steps.length - 1 ? (match.ending ?? "The game stops here, unfinished.") : "");
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(timer);
  const lingering = steps[at].lines.some((line) => line.highlight) ? 2 : 1;
  timer = playing ? setTimeout(advance, lingering * pace()) : 0;
  byId("play").setAttribute("aria-pressed", String(playing));
}

function advance() {
  show(at + 1);
  setPlaying(at < steps.length - 1);
}

/** @param {number} wanted */
function jump(wanted) {
  setPlaying(false);
  show(wanted);
}

function togglePlay() {
  if (!timer && at === steps.length - 1) show(0);
  setPlaying(!timer);
}

/**
 * @param {number} direction
 * @param {(line: import("./reel.js").Line) => unknown} isSought
 */
function seek(direction, isSought) {
  let wanted = at + direction;
  while (steps[wanted] && !steps[wanted].lines.some(isSought)) wanted += direction;
  jump(wanted);
}

function markMoments() {
  byId("moments").replaceChildren(
    ...story.highlights().map(({ line, step }) => {
      const tick = button(line.style ?? "", () => jump(step));
      tick.title = line.text;
      tick.tabIndex = -1;
      tick.setAttribute("aria-label", line.text);
      tick.style.left = `${(100 * step) / Math.max(1, steps.length - 1)}%`;
      return tick;
    }),
  );
}

/** @param {number} decision */
function look(decision) {
  steps = stepsOf(match.reel, match.tracks[eyes.selectedIndex]);
  story.clear();
  for (const step of steps) story.add(step);
  markMoments();
  scrub.max = String(steps.length - 1);
  at = stepAt(decision);
  show(at);
}

/** @type {Record<string, () => void>} */
const commands = {
  first: () => jump(0),
  back: () => jump(at - 1),
  play: togglePlay,
  next: () => jump(at + 1),
  last: () => jump(steps.length - 1),
  zoom: () => byId("zoom").setAttribute("aria-pressed", String(board.nextZoom())),
};

/** @type {Record<string, () => void>} */
const keys = {
  Home: commands.first,
  ArrowLeft: commands.back,
  " ": commands.play,
  ArrowRight: commands.next,
  End: commands.last,
  PageUp: () => seek(-1, (line) => line.style === "heading"),
  PageDown: () => seek(1, (line) => line.style === "heading"),
  "[": () => seek(-1, (line) => line.highlight),
  "]": () => seek(1, (line) => line.highlight),
  z: commands.zoom,
  Z: commands.zoom,
};

for (const [id, command] of Object.entries(commands)) {
  byId(id).addEventListener("click", (event) => {
    command();
    // After a click with the mouse, Space means play, not this button again.
    if (event.detail > 0) byId(id).blur();
  });
}
addEventListener("keydown", (event) => {
  const ownKey =
    event.target instanceof Element && event.target.matches(event.key === " " ? "button, select, #search" : "#search");
  if (Object.hasOwn(keys, event.key) && !ownKey && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
addEventListener("hashchange", () => jump(stepAt(linked())));
scrub.addEventListener("input", () => jump(Number(scrub.value)));
eyes.addEventListener("change", () => look(steps[at].decision));
byId("table").addEventListener("click", (event) => {
  glossary.show(board.piecesAt(board.placeOf(event), board.pixels(PIXELS_OF_A_FINGER))[0]?.details ?? "");
});

eyes.append(...match.eyes.map((name) => new Option(name)));
look(linked());
