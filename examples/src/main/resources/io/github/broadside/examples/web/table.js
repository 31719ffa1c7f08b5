import { ask, refusal } from "./api.js";
import { Board } from "./board.js";
import { Desk } from "./desk.js";
import { Dialogue } from "./dialogue.js";
import { button, byId, element, typed } from "./dom.js";
import { Feed } from "./feed.js";
import { Glossary } from "./glossary.js";
import { Guides } from "./guides.js";
import { notice, sure } from "./notice.js";
import { Pace } from "./pace.js";
import { listenToPointer } from "./pointer.js";
import { Prompt } from "./prompt.js";
import { stepsOf } from "./reel.js";
import { showStanding } from "./scoreboard.js";
import { showStandingPass } from "./standing.js";
import { Story } from "./story.js";
import { throwing } from "./throwing.js";

/**
 * @typedef {import("./feed.js").Update} Update
 * @typedef {import("./reel.js").Step} Step
 */

const STEPS_IN_TRAIL = 4;
const LINES_ON_A_PHONE = 12;
const THE_REFEREES = ["Correction", "Taken back"];

const board = new Board(byId("table"));
const story = new Story();
const glossary = new Glossary();
const guides = new Guides(board);
const prompt = new Prompt(guides, glossary);
const pace = new Pace(show, caughtUp);
const feed = new Feed(hear, (trouble) => byId("trouble").replaceChildren(trouble));
const curtain = typed("curtain", HTMLDialogElement);

/** @type {Update} */
let table;
/** @type {Step[]} */
let recent = [];
/** @type {Dialogue | undefined} */
let dialogue;
/** @type {Desk | undefined} */
let desk;
let lookingAt = { x: 0, y: 0 };

/** @param {Update} update */
function hear(update) {
  table = update;
  glossary.terms = update.glossary;
  if (update.fresh) {
    story.clear();
    glossary.show("");
    recent = [];
  }
  if (update.fresh || update.wanted || dialogue?.decision !== update.decision) endDialogue();
  showStandingPass(update.standing, (wakingFor) => tell("standing", { wakingFor }));
  byId("concede").hidden = !update.playing;
  const steps = stepsOf(update.reel, update.track);
  const ruling = steps.flatMap((step) => step.lines).findLast((line) => THE_REFEREES.includes(line.highlight ?? ""));
  if (ruling && !update.fresh && !update.referee) notice(ruling.text);
  pace.add(steps, update.fresh);
}

/**
 * @param {Step[]} steps
 * @param {number} glideMillis
 */
function show(steps, glideMillis) {
  for (const step of steps) story.add(step);
  recent = [...recent, ...steps].slice(-STEPS_IN_TRAIL - 1);
  const step = steps[steps.length - 1];
  board.show(step, recent.slice(0, -1), glideMillis);
  showStanding(step, glossary, { game: table.game, you: table.seat });
  story.show();
  byId("latest").replaceChildren(...story.latest(LINES_ON_A_PHONE));
  say("Play goes on…");
}

function caughtUp() {
  const { game, seat, toAct, seats, mine, ending, decision, wanted } = table;
  const yours = typeof toAct === "number" && toAct === seat;
  showStanding(recent[recent.length - 1], glossary, { game, you: seat, toAct });
  document.title = `${yours ? "Your move · " : ""}${byId("title").textContent}`;
  document.body.dataset.decision = String(decision);
  if (table.referee) {
    desk ??= new Desk(board);
    desk.refresh();
  }
  if (wanted) {
    askForDice(wanted, decision);
  } else if (ending || typeof toAct !== "number") {
    const points = element("ul", "points", ...(ending?.points ?? []).map((point) => element("li", "", point)));
    const replay = Object.assign(element("a", "button main", "Open the replay"), { href: "replay" });
    say(ending?.verdict ?? "", points, replay);
  } else if (yours) {
    say(`Your move, ${seats[toAct]}`);
    if (!dialogue) beginDialogue(toAct, decision);
  } else if (mine.includes(toAct)) {
    handOver(toAct);
  } else {
    say(`Waiting for ${seats[toAct]}…`);
  }
}

/**
 * @param {import("./throwing.js").Wanted} wanted
 * @param {number} decision
 */
function askForDice(wanted, decision) {
  const thrower = typeof wanted.seat === "number" ? ` for ${table.seats[wanted.seat]}` : "";
  const roll = `${decision} ${wanted.given.length}`;
  if (!wanted.mine) {
    say(`Waiting for the dice${thrower}…`, element("p", "", wanted.words));
  } else if (byId("aside").querySelector("form")?.dataset.roll !== roll) {
    const form = throwing(wanted, decision);
    form.dataset.roll = roll;
    say(`Throw the dice${thrower}`, form);
    if (!table.referee && matchMedia("(pointer: fine)").matches) byId("faces").focus();
  }
}

/**
 * @param {string} words
 * @param {...HTMLElement} more
 */
function say(words, ...more) {
  byId("status").textContent = words;
  byId("aside").replaceChildren(...more);
}

/**
 * On a shared screen with secrets, the last player's are dropped before the curtain goes up for the next.
 * @param {number} next
 */
function handOver(next) {
  const name = table.seats[next];
  if (!table.secrets) {
    feed.lookAs(next, false);
  } else if (typeof table.seat === "number") {
    say(
      "Hide your screen before you pass it on",
      button("main", () => feed.lookAs(undefined, true), "Hide it"),
    );
  } else {
    say(`Next is ${name}`);
    byId("curtain-name").textContent = name;
    curtain.onclose = () => feed.lookAs(next, true);
    if (!curtain.open) curtain.showModal();
  }
}

/**
 * @param {number} seat
 * @param {number} decision
 */
function beginDialogue(seat, decision) {
  dialogue = new Dialogue(seat, decision, {
    changed: () => prompt.show(dialogue),
    refused(why) {
      notice(why, lookingAt);
      // With no first question, the next news from the server must ask for it again.
      if (!dialogue?.now) endDialogue();
    },
    movedOn: () => feed.refresh(),
  });
  dialogue.go([]);
}

function endDialogue() {
  dialogue?.close();
  dialogue = undefined;
  prompt.show(undefined);
}

/**
 * @param {string} op
 * @param {object} request
 */
async function tell(op, request) {
  await ask(op, { seat: table.seat, ...request }).catch((caught) => notice(refusal(caught).message, lookingAt));
  feed.refresh();
}

/** @type {Record<string, () => void>} */
const commands = {
  confirm: () => dialogue?.confirm(),
  undo: () => dialogue?.back(),
  hint: () => dialogue?.hint(),
  zoom() {
    byId("zoom").setAttribute("aria-pressed", String(board.nextZoom()));
    guides.show(dialogue);
    board.bringIntoView("targets");
  },
  async concede() {
    if (await sure("Give up this game?", "Concede")) tell("concede", {});
  },
  "curtain-up": () => curtain.close(),
};

/** @type {Record<string, () => void>} */
const keys = {
  Enter: commands.confirm,
  Escape: commands.undo,
  Backspace: commands.undo,
  h: commands.hint,
  z: commands.zoom,
};

for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", command);
addEventListener("keydown", (event) => {
  const ownKey =
    event.key === "Enter"
      ? "button, summary, a, input, select, dialog *"
      : "#search, #faces, #desk *, select, dialog *";
  const taken = event.target instanceof Element && event.target.matches(ownKey);
  if (Object.hasOwn(keys, event.key) && !taken && !event.repeat && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
addEventListener(
  "click",
  (event) => {
    const pressed = event.target instanceof Element ? event.target.getBoundingClientRect() : new DOMRect();
    lookingAt = { x: pressed.left + pressed.width / 2, y: pressed.top };
    notice("");
    glossary.show("");
  },
  { capture: true },
);
addEventListener("resize", () => dialogue && guides.show(dialogue));
listenToPointer(
  board,
  guides,
  glossary,
  () => dialogue,
  (where) => {
    lookingAt = where;
  },
);
feed.connect();
