import { roll } from "./dice.js";
import { button, byId, element, typed } from "./dom.js";

/**
 * @typedef {import("./reel.js").Line} Line
 * @typedef {{line: Line, step: number, until: number, heading: string}} Entry told from one step, until another folds it
 * @typedef {{name: string, keeps: (line: Line) => boolean, picksOut: boolean}} Filter
 */

const MOST_LINES = 250;

/** @type {Filter[]} */
const FILTERS = [
  { name: "All", keeps: () => true, picksOut: false },
  { name: "No dice", keeps: (line) => line.style !== "roll" && line.style !== "draw", picksOut: false },
  { name: "Big moments", keeps: (line) => line.highlight !== undefined, picksOut: true },
];

/** The story beside the table, with its filters. */
export class Story {
  /** @type {Entry[]} */
  #entries = [];
  #steps = 0;
  #at = 0;
  #filter = FILTERS[0];
  #ending = "";
  #visit;
  #search = typed("search", HTMLInputElement);

  /** @param {(step: number) => void} [visit] goes to a line's step, where that can be done */
  constructor(visit) {
    this.#visit = visit;
    this.#search.addEventListener("input", () => this.#tell());
  }

  clear() {
    this.#entries = [];
    this.#steps = 0;
  }

  /** @param {{dropped: number, lines: Line[]}} step */
  add({ dropped, lines }) {
    const step = this.#steps++;
    for (let left = dropped, i = this.#entries.length - 1; left > 0 && i >= 0; i--) {
      if (this.#entries[i].until > step) {
        this.#entries[i].until = step;
        left--;
      }
    }
    for (const line of lines) {
      const heading = line.style === "heading" ? line.text : (this.#entries.at(-1)?.heading ?? "");
      this.#entries.push({ line, step, until: Infinity, heading });
    }
  }

  /** @returns {Entry[]} */
  highlights() {
    return this.#entries.filter((entry) => entry.line.highlight !== undefined && entry.until === Infinity);
  }

  /**
   * @param {number} count
   * @returns {HTMLElement[]} the last lines, in plain words
   */
  latest(count) {
    const told = this.#entries.filter((entry) => entry.until === Infinity).slice(-count);
    return told.map(({ line }) =>
      element("p", "", line.faces ? `${line.text}: ${line.faces.join(", ")} ${line.working}` : line.text),
    );
  }

  /**
   * @param {number} at the step to tell up to
   * @param {string} ending the last line, if the story ends there
   */
  show(at = this.#steps - 1, ending = "") {
    this.#at = at;
    this.#ending = ending;
    this.#tell();
  }

  #offerFilters() {
    const titles = this.highlights().map((entry) => entry.line.highlight ?? "");
    const kinds = [...new Set(titles)].map((name) => ({
      name,
      keeps: (/** @type {Line} */ line) => line.highlight === name,
      picksOut: true,
    }));
    const focused = [...byId("filters").children].findIndex((control) => control.matches(":focus"));
    const chips = [...FILTERS, ...kinds].map((filter) => {
      const count = titles.filter((title) => title === filter.name).length;
      const chip = button("chip", () => this.#choose(filter), filter.name, count ? ` ${count}` : "");
      chip.setAttribute("aria-pressed", String(filter.name === this.#filter.name));
      return chip;
    });
    byId("filters").replaceChildren(...chips);
    chips[focused]?.focus();
  }

  /** @param {Filter} filter */
  #choose(filter) {
    this.#filter = filter;
    this.#tell();
  }

  /** What is picked out comes from the whole match, so that one can go to it. */
  #tell() {
    const sought = this.#search.value.trim().toLowerCase();
    const pickingOut = this.#filter.picksOut || sought !== "";
    const upTo = pickingOut ? this.#steps : this.#at;
    const entries = this.#entries
      .filter(({ line, step, until }) => step <= upTo && upTo < until && this.#filter.keeps(line))
      .filter(({ line }) => line.text.toLowerCase().includes(sought))
      .slice(-MOST_LINES);
    /** @type {Map<number, HTMLElement>} */
    const items = new Map(
      pickingOut || entries[0]?.step === 0 || entries.length === MOST_LINES ? [] : [this.#opening()],
    );
    for (const entry of entries) {
      const item = items.get(entry.step) ?? this.#item(entry.step);
      items.set(entry.step, item);
      item.append(pickingOut ? element("p", "when", entry.heading) : "", paragraph(entry.line));
    }
    if (this.#ending && !pickingOut) {
      const item = items.get(this.#at) ?? this.#item(this.#at);
      items.set(this.#at, item);
      item.append(element("p", "ending", this.#ending));
    }
    this.#offerFilters();
    const list = byId("story");
    list.replaceChildren(...(items.size > 0 ? items.values() : [element("li", "", element("p", "", "None."))]));
    list.scrollTop = pickingOut ? (items.get(this.#at)?.offsetTop ?? 0) - list.clientHeight / 2 : list.scrollHeight;
  }

  /** @returns {[number, HTMLElement]} */
  #opening() {
    const item = this.#item(0);
    item.append(element("p", "", "The table is set."));
    return [0, item];
  }

  /**
   * @param {number} step
   * @returns {HTMLElement}
   */
  #item(step) {
    const item = element("li", step === this.#at ? "now" : "");
    item.addEventListener("click", () => this.#visit?.(step));
    return item;
  }
}

/**
 * @param {Line} line
 * @returns {HTMLElement}
 */
function paragraph(line) {
  return line.faces ? roll(line) : element("p", line.style, line.text);
}
