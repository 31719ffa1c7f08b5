import { percent, share } from "./chance.js";
import { button, byId, element, typed } from "./dom.js";

/**
 * @typedef {import("./dialogue.js").Dialogue} Dialogue
 * @typedef {import("./dialogue.js").Answer} Answer
 */

/** More than so many answers that can be pointed at are folded away, for the keyboard. */
const MOST_POINTABLE_LISTED = 8;

const MOST_CRUMBS = 4;
const STEPS_A_UNIT = 20;

/**
 * @param {string[]} stories of which the last may only sum up the rest
 * @returns {string} the whole sentences that they all begin with
 */
function sharedOpening(stories) {
  const [first, ...others] = stories.length > 2 ? stories.slice(0, -1) : stories;
  const ends = others.length > 0 ? [...first.matchAll(/\. /g)].map((stop) => first.slice(0, stop.index + 2)) : [];
  return ends.findLast((opening) => others.every((story) => story.startsWith(opening))) ?? "";
}

/** The panel that asks a person for a decision. */
export class Prompt {
  #guides;
  #glossary;
  /** @type {Dialogue["now"]} */
  #shown;

  /**
   * @param {import("./guides.js").Guides} guides
   * @param {import("./glossary.js").Glossary} glossary
   */
  constructor(guides, glossary) {
    this.#guides = guides;
    this.#glossary = glossary;
  }

  /** @param {Dialogue | undefined} dialogue */
  show(dialogue) {
    const panel = byId("prompt");
    const { now, offered } = dialogue ?? {};
    panel.hidden = !now;
    panel.setAttribute("aria-busy", String(dialogue?.busy ?? true));
    if (now === this.#shown) return;
    this.#shown = now;
    this.#guides.show(dialogue);
    if (!dialogue || !now || !offered) return;
    const keepsFocus = panel.contains(document.activeElement) || document.activeElement === document.body;
    byId("question").textContent = offered.question;
    const crumbs = now.trail.map(({ label }, place) =>
      button("chip", () => dialogue.go(now.chosen.slice(0, place)), "× ", label),
    );
    byId("trail-of-answers").replaceChildren(
      ...(crumbs.length > MOST_CRUMBS ? ["…"] : []),
      ...crumbs.slice(-MOST_CRUMBS),
    );
    panel.classList.toggle("finished", Boolean(now.before));
    byId("ways").replaceChildren(
      ...dialogue.ways.map((way) => {
        const other = button("", () => dialogue.go(way.chosen, dialogue.ways), way.label);
        other.setAttribute("aria-pressed", String(String(way.chosen) === String(now.chosen)));
        return other;
      }),
    );
    byId("answers").replaceChildren(...this.#answers(dialogue, offered.next), ...this.#slider(dialogue));
    // A verb, or a word of the question, may be spelled like a skill without meaning it.
    const named = now.trail
      .filter((_, place) => !dialogue.endsInAVerb(now.chosen.slice(0, place + 1)))
      .slice(-MOST_CRUMBS);
    const used = offered.question.split(" use ").slice(1);
    byId("about").replaceChildren(...this.#glossary.explain([...used, ...named.map(({ label }) => label)].join(" | ")));
    typed("undo", HTMLButtonElement).disabled = now.chosen.length === 0;
    typed("confirm", HTMLButtonElement).disabled = !now.action;
    byId("confirm").textContent = now.action && now.chance ? `Confirm · ${percent(now.chance)}` : "Confirm";
    this.#showOdds(dialogue);
    if (keepsFocus) byId(now.before ? "confirm" : "question").focus({ preventScroll: true });
  }

  /**
   * @param {Dialogue} dialogue
   * @param {Answer[]} answers
   * @returns {HTMLElement[]}
   */
  #answers(dialogue, answers) {
    const pointable = answers.filter((answer) => answer.at);
    const allSure = answers.every(({ chance = "1" }) => share(chance) === 1);
    /** @param {Answer[]} some */
    const buttons = (some) =>
      some
        .toSorted((one, other) => Number(one.value) - Number(other.value) || 0)
        .map((answer) => this.#answer(dialogue, allSure ? { ...answer, chance: undefined } : answer));
    if (pointable.length <= MOST_POINTABLE_LISTED && !pointable.some(({ label }) => /^[-\d.,]+$/.test(label)))
      return buttons(answers);
    const summary = element("summary", "", `Point at the table, or choose from ${pointable.length}`);
    const folded = element("details", "", summary, element("div", "row", ...buttons(pointable)));
    return [...buttons(answers.filter((answer) => !answer.at)), folded];
  }

  /**
   * @param {Dialogue} dialogue
   * @param {Answer} answer
   * @returns {HTMLElement}
   */
  #answer(dialogue, { value, label, chance, at }) {
    const made = button("answer", () => dialogue.answer(value), label, chance ? element("b", "", percent(chance)) : "");
    const terms = dialogue.endsInAVerb([...(dialogue.offered?.chosen ?? []), value])
      ? []
      : this.#glossary.explain(label);
    made.title = terms.map((term) => term.textContent).join("\n");
    made.setAttribute("aria-pressed", String(Boolean(dialogue.now?.before) && dialogue.now?.chosen.at(-1) === value));
    for (const type of ["pointerenter", "focus"]) {
      made.addEventListener(type, () => {
        this.#guides.cursor(at, label);
        this.#guides.glance(dialogue, [...(dialogue.offered?.chosen ?? []), value]);
      });
    }
    made.addEventListener("pointerleave", () => {
      this.#guides.cursor();
      this.#guides.glance(dialogue);
    });
    return made;
  }

  /**
   * @param {Dialogue} dialogue
   * @returns {HTMLElement[]} a way to give any number, if any is taken
   */
  #slider(dialogue) {
    const free = dialogue.offered?.free;
    if (free?.kind !== "number" || free.min >= free.max) return [];
    const steps = free.whole || free.max - free.min > 100 ? 1 : STEPS_A_UNIT;
    const [min, max] = [Math.ceil(free.min * steps) / steps, Math.floor(free.max * steps) / steps];
    const range = Object.assign(element("input"), { type: "range", min, max, step: 1 / steps });
    const use = button("", () => dialogue.answer(range.value));
    const why = element("small", "why");
    const label = () => use.replaceChildren(`${range.value} ${free.unit}`);
    /** @param {number} nudge */
    const slide = (nudge) => {
      range.stepUp(nudge);
      label();
      this.#guides.glance(dialogue, [...(dialogue.offered?.chosen ?? []), range.value], (reason) =>
        why.replaceChildren(reason),
      );
    };
    range.value = String((min + max) / 2);
    range.setAttribute("aria-label", `Any number of ${free.unit}`);
    range.addEventListener("input", () => slide(0));
    label();
    return [
      element(
        "div",
        "slider",
        button("", () => slide(-1), "−"),
        range,
        button("", () => slide(1), "+"),
        use,
        why,
      ),
    ];
  }

  /** @param {Dialogue} dialogue */
  async #showOdds(dialogue) {
    const now = dialogue.now;
    byId("odds").replaceChildren();
    if (!now?.action) return;
    /** @type {import("./dialogue.js").Odds} */
    const odds = await dialogue
      .ask("odds", { action: now.action })
      .catch(({ message }) => ({ rows: [], notes: [message] }));
    if (now !== this.#shown) return;
    const opening = sharedOpening(odds.rows.map(({ story }) => story));
    const rows = odds.rows.map(({ chance, figure, story }) => {
      const row = element(
        "li",
        "",
        element("b", "", percent(chance), element("small", "", chance < 1 ? figure : "")),
        element("span", "", story.startsWith(opening) ? story.slice(opening.length) : story),
      );
      row.style.setProperty("--chance", `${100 * chance}%`);
      return row;
    });
    const notes = odds.notes.map((note) => element("li", "note", note));
    byId("odds").replaceChildren(opening ? element("li", "note", opening) : "", ...rows, ...notes);
  }
}
