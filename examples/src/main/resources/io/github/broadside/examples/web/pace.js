import { byId, typed } from "./dom.js";

/** @typedef {import("./reel.js").Step} Step */

/** Shows steps no faster than a person can follow. */
export class Pace {
  /** @type {Step[]} */
  #waiting = [];
  #timer = 0;
  #show;
  #caughtUp;
  #choice = typed("pace", HTMLSelectElement);

  /**
   * @param {(steps: Step[], glideMillis: number) => void} show tells them all, and draws the last
   * @param {() => void} caughtUp
   */
  constructor(show, caughtUp) {
    this.#show = show;
    this.#caughtUp = caughtUp;
    this.#choice.value = localStorage.getItem("pace") ?? this.#choice.value;
    this.#choice.addEventListener("change", () => localStorage.setItem("pace", this.#choice.value));
    byId("skip").addEventListener("click", () => this.#next(true));
  }

  /**
   * @param {Step[]} steps
   * @param {boolean} fresh whether they take the place of those that are waiting
   */
  add(steps, fresh) {
    this.#waiting = fresh ? steps : [...this.#waiting, ...steps];
    if (fresh || !this.#timer) this.#next(fresh);
  }

  /** @param {boolean} skipping */
  #next(skipping) {
    const millis = skipping ? 0 : Number(this.#choice.value);
    const steps = this.#waiting.splice(0, millis > 0 ? 1 : Infinity);
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (steps.length > 0) this.#show(steps, millis / 2);
    byId("skip").hidden = this.#waiting.length === 0;
    if (this.#waiting.length === 0) {
      this.#caughtUp();
    } else {
      const lines = steps[0].lines;
      const weight = lines.some((line) => line.highlight)
        ? 3
        : lines.some((line) => line.passed !== undefined)
          ? 1.6
          : 1;
      this.#timer = setTimeout(() => this.#next(false), weight * millis);
    }
  }
}
