import { ask, refusal } from "./api.js";

/**
 * @typedef {object} Update what Update.java writes
 * @property {string} game
 * @property {number | null} [seat] whose eyes it is for, or none for a spectator's
 * @property {number[]} mine the seats that this link plays
 * @property {boolean} secrets whether they must not see each other's screens
 * @property {boolean} referee whether this link can put the game right
 * @property {import("./throwing.js").Wanted | null} [wanted] the real roll that the game is waiting for
 * @property {string[]} seats
 * @property {number} decision
 * @property {number | null} [toAct]
 * @property {boolean} playing
 * @property {{verdict: string, points: string[]} | null} [ending]
 * @property {{things: string[], wakingFor?: string[] | null} | null} [standing]
 * @property {boolean} fresh whether it starts the story again
 * @property {Record<string, string>} glossary
 * @property {import("./reel.js").Track} track
 * @property {import("./reel.js").Reel} reel
 */

const MILLIS_BEFORE_RETRY = 1000;

/** Keeps a page up to date with its table, through dropped connections and restarts. */
export class Feed {
  /** @type {number | undefined} */
  #seat;
  /** @type {number | undefined} */
  #since;
  #asking = false;
  #askAgain = false;
  #gone = false;
  #hear;
  #warn;

  /**
   * @param {(update: Update) => void} hear
   * @param {(trouble: string) => void} warn told nothing when the trouble is over
   */
  constructor(hear, warn) {
    this.#hear = hear;
    this.#warn = warn;
  }

  connect() {
    const socket = new WebSocket(new URL("changes", location.href).href.replace(/^http/, "ws"));
    socket.addEventListener("message", () => this.refresh());
    socket.addEventListener("close", () =>
      setTimeout(async () => {
        await this.refresh();
        if (!this.#gone) this.connect();
      }, MILLIS_BEFORE_RETRY),
    );
  }

  /**
   * On a shared screen, goes on with another's eyes.
   * @param {number | undefined} seat
   * @param {boolean} afresh whether all that the last eyes saw must go
   */
  lookAs(seat, afresh) {
    this.#seat = seat;
    if (afresh) this.#since = undefined;
    this.refresh();
  }

  /** One request is out at a time, so that each goes on from the last. */
  async refresh() {
    this.#askAgain = true;
    if (this.#asking) return;
    this.#asking = true;
    try {
      while (this.#askAgain) {
        this.#askAgain = false;
        const seat = this.#seat;
        /** @type {Update} */
        const update = await ask("state", { ...(seat === undefined ? {} : { seat }), since: this.#since });
        if (seat === this.#seat) {
          // The opening's real dice change the table before there is a decision to count.
          this.#since = update.wanted && update.decision === 0 ? undefined : update.decision;
          this.#warn("");
          this.#hear(update);
        }
      }
    } catch (caught) {
      const { code, message } = refusal(caught);
      this.#gone = code === "no-such-link";
      this.#warn(code === "unreachable" ? "The connection is lost. Trying again…" : message);
    } finally {
      this.#asking = false;
    }
  }
}
