import { ask, refusal } from "./api.js";
import { button, byId, element, shape, typed } from "./dom.js";
import { sure } from "./notice.js";

/**
 * @typedef {{name: string, value: string, choices: string[], place: boolean}} Dial
 * @typedef {{subject: string, label: string, dials: Dial[]}} Subject
 * @typedef {{subject: string, dial: string, value: string}} Setting
 * @typedef {{decision: number, subjects: Subject[], moments: {decision: number, words: string}[]}} Offer
 */

const PIXELS_OF_SLACK = 6;

/** The referee's panel, at which a game is corrected or taken back. RefereesDesk.java answers it. */
export class Desk {
  #board;
  /** @type {Offer} */
  #offer = { decision: -1, subjects: [], moments: [] };
  /** @type {Setting[]} */
  #draft = [];
  #trials = 0;
  #subject = typed("subject", HTMLSelectElement);
  #moment = typed("moment", HTMLSelectElement);
  #why = typed("why", HTMLInputElement);

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    byId("desk").hidden = false;
    this.#subject.addEventListener("change", () => this.#showDials());
    byId("table").addEventListener("click", (event) => this.#press(board.placeOf(event)));
    byId("correct").addEventListener("click", () => this.#send("correct", { settings: this.#draft }));
    byId("take-back").addEventListener("click", () => this.#takeBack());
  }

  /** Asks again what there is to correct. Changes that have been drafted stay. */
  async refresh() {
    const offer = await this.#ask("desk");
    if (!offer || JSON.stringify(offer) === JSON.stringify(this.#offer)) return;
    this.#offer = /** @type {Offer} */ (offer);
    const { subjects, moments } = this.#offer;
    const chosen = this.#subject.value;
    this.#subject.replaceChildren(
      ...subjects.map(({ subject, label }) => new Option(label, subject, false, subject === chosen)),
    );
    this.#moment.replaceChildren(...moments.map(({ decision, words }) => new Option(words, String(decision))));
    if (moments.length === 0) this.#moment.append(new Option("Nothing to take back yet"));
    typed("take-back", HTMLButtonElement).disabled = moments.length === 0;
    this.#showDials();
    await this.#try();
  }

  /** @returns {Subject | undefined} */
  get #chosen() {
    return this.#offer.subjects.find(({ subject }) => subject === this.#subject.value);
  }

  /**
   * Pointing at another piece picks it. Pointing anywhere else puts the picked one there.
   * @param {import("./board.js").Place} at
   */
  async #press(at) {
    const chosen = this.#chosen;
    const piece = this.#board
      .piecesAt(at, this.#board.pixels(PIXELS_OF_SLACK))
      .find(({ id }) => this.#offer.subjects.some(({ subject }) => subject === id));
    const dial = chosen?.dials.find(({ place }) => place);
    if (piece && piece.id !== chosen?.subject) {
      this.#subject.value = piece.id;
    } else if (chosen && dial) {
      const reply = await this.#ask("point", { subject: chosen.subject, dial: dial.name, at: { x: at[0], y: at[1] } });
      if (reply) this.#set(chosen.subject, dial, /** @type {{value: string}} */ (reply).value);
    }
    this.#showDials();
  }

  #showDials() {
    const { subject = "", dials = [] } = this.#chosen ?? {};
    byId("dials").replaceChildren(
      ...dials.map((dial) => {
        const control =
          dial.choices.length > 0
            ? element("select", "", ...dial.choices.map((choice) => new Option(choice)))
            : Object.assign(element("input"), { placeholder: dial.place ? "point at the table" : "" });
        control.name = dial.name;
        control.value =
          this.#draft.find((set) => set.subject === subject && set.dial === dial.name)?.value ?? dial.value;
        control.addEventListener("change", () => this.#set(subject, dial, control.value));
        return element("label", "", element("span", "", dial.name), control);
      }),
    );
    const rings = this.#board.pieces().flatMap(({ id, at, radius }) => {
      const [cx, cy] = this.#board.drawn(at);
      const r = this.#board.span(radius + this.#board.pixels(PIXELS_OF_SLACK));
      return id === subject ? [shape("circle", { class: "picked", cx, cy, r })] : [];
    });
    this.#board.layer("targets").replaceChildren(...rings);
  }

  /**
   * @param {string} subject
   * @param {Dial} dial
   * @param {string} value
   */
  #set(subject, dial, value) {
    const others = this.#draft.filter((set) => set.subject !== subject || set.dial !== dial.name);
    this.#draft = value === dial.value ? others : [...others, { subject, dial: dial.name, value }];
    this.#try();
  }

  /** Shows what the draft would do, or all that is wrong with it. */
  async #try() {
    const mine = ++this.#trials;
    /** @type {{faults?: string[], changes?: string[], guides?: string}} */
    const trial =
      this.#draft.length === 0
        ? {}
        : await ask("try", { settings: this.#draft }).catch((caught) => ({ faults: [refusal(caught).message] }));
    if (mine !== this.#trials) return;
    const { faults = [], changes = [], guides = "" } = trial;
    byId("draft").replaceChildren(
      ...changes.map((change) => element("li", "", change)),
      ...faults.map((fault) => element("li", "why", fault)),
      this.#draft.length > 0
        ? element(
            "li",
            "",
            button("chip", () => this.#clear(), "× Drop these changes"),
          )
        : "",
    );
    byId("draft").lastElementChild?.scrollIntoView({ block: "nearest" });
    this.#board.layer("guides").innerHTML = guides;
    typed("correct", HTMLButtonElement).disabled = this.#draft.length === 0 || faults.length > 0;
  }

  #clear() {
    this.#draft = [];
    this.#showDials();
    this.#try();
  }

  async #takeBack() {
    const { value, selectedIndex, selectedOptions } = this.#moment;
    const more = selectedIndex > 0 ? `, and the ${selectedIndex} after it` : "";
    const decision = this.#offer.decision;
    if (this.#why.reportValidity() && (await sure(`Take back “${selectedOptions[0].text}”${more}?`, "Take back"))) {
      this.#send("take-back", { decision, to: Number(value) });
    }
  }

  /**
   * @param {string} op
   * @param {object} request
   */
  async #send(op, request) {
    if (!this.#why.reportValidity()) return;
    if (await this.#ask(op, { decision: this.#offer.decision, why: this.#why.value, ...request })) {
      this.#why.value = "";
      this.#clear();
    }
  }

  /**
   * @param {string} op
   * @param {object} request
   * @returns {Promise<object | undefined>} nothing if it is refused, which is then shown
   */
  async #ask(op, request = {}) {
    try {
      const reply = await ask(op, request);
      if (op !== "desk") byId("desk-refusal").textContent = "";
      return /** @type {object} */ (reply);
    } catch (caught) {
      const { code, message } = refusal(caught);
      byId("desk-refusal").textContent = code === "wrong-decision" ? "Play has gone on. Look again first." : message;
      return undefined;
    }
  }
}
