import { ask, refusal } from "./api.js";

/**
 * @typedef {import("./board.js").Place} Place
 * @typedef {{value: string, label: string, piece?: string, at?: Place, chance?: string, whole?: string[]}} Answer with `whole`, all the answers of an action
 * @typedef {{kind: "place", min: Place, max: Place, from: Place, within: number, unit: string}} FreePlace
 * @typedef {{kind: "number", min: number, max: number, whole: boolean, unit: string}} FreeNumber
 * @typedef {{question: string, chosen: string[], action?: string | null, next: Answer[], free?: FreePlace | FreeNumber | null}} Question
 * @typedef {Question & {trail: {value: string, label: string}[], chance?: string | null, before?: Question | null, guides: string}} Options
 * @typedef {Question & {label: string, onlyPieces?: boolean}} Verb the question that follows a verb
 * @typedef {{label: string, chosen: string[], at?: Place, chance?: string, free?: FreePlace}} Way a thing that pointing could mean
 * @typedef {{notes: string[], rows: {chance: number, figure: string, story: string}[]}} Odds
 *
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(why: string) => void} refused
 * @property {() => void} movedOn the match is no longer at this decision
 */

/** One decision as it is being answered. Nothing is played until it is confirmed. */
export class Dialogue {
  /** @type {Options | undefined} */
  now;
  /** @type {Options | undefined} */
  opening;
  /**
   * Other verbs for what was last pointed at.
   * @type {Way[]}
   */
  ways = [];
  /**
   * The verbs last on offer, on the way to the present question.
   * @type {Verb[]}
   */
  verbs = [];
  busy = true;
  #asked = 0;
  #listener;

  /**
   * @param {number} seat
   * @param {number} decision
   * @param {Listener} listener
   */
  constructor(seat, decision, listener) {
    this.seat = seat;
    this.decision = decision;
    this.#listener = listener;
  }

  /**
   * The question whose answers are on offer. Once there is no more to ask, that is the last, whose answer can be changed.
   * @returns {Question | undefined}
   */
  get offered() {
    return this.now?.before ?? this.now;
  }

  /**
   * @param {string[]} chosen
   * @returns {boolean} whether the last of some answers is a verb
   */
  endsInAVerb(chosen) {
    return this.verbs.some((verb) => String(verb.chosen) === String(chosen));
  }

  /** No reply that is still on its way will be heard. */
  close() {
    this.#asked++;
  }

  /**
   * @template T
   * @param {string} op
   * @param {object} request
   * @returns {Promise<T>}
   */
  ask(op, request = {}) {
    return ask(op, { seat: this.seat, decision: this.decision, ...request });
  }

  /**
   * Moves to the answers that some work comes up with, unless newer work has been begun by then.
   * @param {() => Promise<{chosen: string[], ways?: Way[]} | undefined>} work
   */
  async follow(work) {
    const mine = ++this.#asked;
    this.busy = true;
    this.#listener.changed();
    try {
      const found = await work();
      /** @type {[Options, Verb[]] | undefined} */
      const reply =
        found && (await Promise.all([this.ask("options", { chosen: found.chosen }), this.#verbsAt(found.chosen)]));
      if (mine === this.#asked && reply) {
        [this.now, this.verbs] = reply;
        this.opening ??= this.now;
        this.ways = found?.ways ?? [];
      }
    } catch (caught) {
      const { code, message } = refusal(caught);
      if (mine === this.#asked && code === "wrong-decision") this.#listener.movedOn();
      else if (mine === this.#asked)
        this.#listener.refused(code === "no-such-answer" ? "That leads to nothing that is allowed." : message);
    }
    if (mine === this.#asked) {
      this.busy = false;
      this.#listener.changed();
    }
  }

  /**
   * @param {string[]} chosen
   * @returns {Promise<Verb[]>} those that it has passed, if it has, so that another target can still be pointed at
   */
  async #verbsAt(chosen) {
    /** @param {Verb} verb */
    const isPassed = (verb) => verb.chosen.every((value, place) => value === chosen[place]);
    if (this.verbs.some(isPassed)) return this.verbs;
    /** @type {{verbs: Verb[], voyages: Answer[]}} */
    const { verbs, voyages } = await this.ask("ahead", { chosen });
    // A piece has one way of going to any place. Its other verbs take only pieces, until one of them is chosen.
    const going = voyages.length > 0 ? undefined : verbs.find((verb) => verb.free?.kind === "place");
    const others = verbs.map((verb) =>
      verb === going || verb.free?.kind !== "place" ? verb : { ...verb, free: null, onlyPieces: true },
    );
    return [...others, { label: "Go here", question: "", chosen: [...chosen, ""], next: voyages }];
  }

  /** @returns {Verb[]} those whose targets can be pointed at with no verb chosen */
  get verbsOnOffer() {
    return this.verbs.filter((verb) => verb.chosen.length === (this.now?.chosen.length ?? 0) + 1);
  }

  /**
   * @param {string[]} chosen
   * @param {Way[]} ways
   */
  go(chosen, ways = []) {
    this.follow(async () => ({ chosen, ways }));
  }

  /**
   * Giving the same answers again confirms them.
   * @param {string[]} chosen
   * @param {Way[]} ways
   */
  choose(chosen, ways = []) {
    if (this.busy) return;
    if (JSON.stringify(chosen) === JSON.stringify(this.now?.chosen)) this.confirm();
    else this.go(chosen, ways);
  }

  /** @param {string} value */
  answer(value) {
    this.choose([...(this.offered?.chosen ?? []), value]);
  }

  back() {
    if (this.now?.chosen.length) this.go(this.now.chosen.slice(0, -1));
  }

  hint() {
    this.follow(() => this.ask("hint"));
  }

  /** The decision's number goes with it, so however often it is sent it is played once. */
  confirm() {
    const action = this.now?.action;
    if (this.busy || !action) return;
    this.follow(async () => {
      await this.ask("play", { action });
      this.close();
      this.#listener.movedOn();
      return undefined;
    });
  }
}
