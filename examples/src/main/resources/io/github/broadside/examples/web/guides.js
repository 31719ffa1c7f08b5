import { distance } from "./board.js";
import { share } from "./chance.js";
import { shape } from "./dom.js";

/**
 * @typedef {import("./board.js").Place} Place
 * @typedef {import("./dialogue.js").Dialogue} Dialogue
 */

const MILLIS_OF_REST = 70;
const PIXELS_OF_A_DOT = 4.5;
const PIXELS_OF_A_RING = 8;
const PIXELS_OF_WRITING = 13;
const DOTS_ACROSS = 170;
const FEW_PLACES = 8;
const GOOD_ODDS = 2 / 3;

/**
 * @param {import("./dialogue.js").Answer} answer
 * @returns {boolean}
 */
function isPlace(answer) {
  return Boolean(answer.at) && !answer.piece;
}

/**
 * @param {string} chance
 * @returns {string} the style of a target with that chance
 */
function risk(chance = "1") {
  if (share(chance) === 1) return "";
  return share(chance) < GOOD_ODDS ? "rash" : "risky";
}

/** Draws over the table what can be pointed at, and what would come of it. */
export class Guides {
  #board;
  #timer = 0;
  #glances = 0;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Dialogue | undefined} dialogue */
  show(dialogue) {
    this.glance(dialogue);
    this.#board.layer("cursor").replaceChildren();
    const pieces = this.#board.pieces();
    const chosen = dialogue?.now?.chosen ?? [];
    const verbs = dialogue?.verbsOnOffer ?? [];
    // Of several verbs' squares, only those of the first that has many are shown, as a run's are and not a pass's.
    const widest = verbs.findIndex((verb) => !verb.onlyPieces && verb.next.filter(isPlace).length > FEW_PLACES);
    const ahead = verbs.flatMap((verb, place) =>
      verb.next.filter((answer) => answer.piece || (!verb.free && !verb.onlyPieces && (widest < 0 || place <= widest))),
    );
    const dot = Math.min(this.#board.pixels(PIXELS_OF_A_DOT), this.#board.size[0] / DOTS_ACROSS);
    const actor = dialogue?.opening?.next.filter((answer) => answer.piece && answer.value === chosen[0]) ?? [];
    const rings = [...actor, ...(dialogue?.offered?.next ?? []), ...ahead].flatMap(
      ({ value, piece, at, chance }, place) => {
        if (!at) return [];
        const radius = pieces.find((drawn) =>
          piece ? drawn.id === piece : distance(drawn.at, at) < drawn.radius / 10,
        )?.radius;
        const size = radius ? Math.max(1.3 * radius, this.#board.pixels(PIXELS_OF_A_RING)) : dot;
        const picked = place < actor.length || (dialogue?.now?.before && value === chosen.at(-1));
        return this.#circle(at, size, `${radius ? "ring" : "dot"} ${picked ? "picked" : "target"} ${risk(chance)}`);
      },
    );
    const free = [dialogue?.offered, ...verbs].map((question) => question?.free).find((any) => any?.kind === "place");
    const reach =
      free && free.within < Math.max(...this.#board.size) ? [this.#circle(free.from, free.within, "reach")] : [];
    this.#board.layer("targets").replaceChildren(...reach, ...rings);
  }

  /**
   * Shows what would come of other answers, while they are only being thought of.
   * @param {Dialogue | undefined} dialogue
   * @param {string[]} [chosen] none, to go back to what has been chosen
   * @param {(why: string) => void} [told] why it would be refused, or nothing
   */
  glance(dialogue, chosen, told) {
    const mine = ++this.#glances;
    const layer = this.#board.layer("guides");
    clearTimeout(this.#timer);
    if (!chosen || !dialogue) {
      layer.innerHTML = dialogue?.now?.guides ?? "";
      return;
    }
    this.#timer = setTimeout(async () => {
      /** @type {{guides?: string, message?: string}} */
      const reply = await dialogue.ask("glance", { chosen }).catch((refused) => refused);
      if (mine === this.#glances) {
        layer.innerHTML = reply.guides ?? dialogue.now?.guides ?? "";
        told?.(reply.message ?? "");
      }
    }, MILLIS_OF_REST);
  }

  /**
   * @param {Place} [at] none, to take the cursor away
   * @param {string} words
   * @param {import("./dialogue.js").FreePlace} [free] with it, a rule is drawn from where it starts
   */
  cursor(at, words = "", free) {
    const layer = this.#board.layer("cursor");
    layer.replaceChildren();
    if (!at) return;
    const [x, y] = this.#board.drawn(at);
    const size = this.#board.span(this.#board.pixels(PIXELS_OF_WRITING));
    const label = shape("text", { x, y: y < 3 * size ? y + 2 * size : y - 1.2 * size, "font-size": size });
    label.textContent = free ? `${distance(free.from, at).toFixed(1)} ${free.unit}` : words;
    if (free) layer.append(shape("path", { d: `M${this.#board.drawn(free.from)}L${x},${y}` }));
    layer.append(this.#circle(at, this.#board.pixels(PIXELS_OF_A_RING), ""), label);
  }

  /**
   * @param {Place} at
   * @param {number} radius
   * @param {string} style
   * @returns {SVGElement}
   */
  #circle(at, radius, style) {
    const [cx, cy] = this.#board.drawn(at);
    return shape("circle", { cx, cy, r: this.#board.span(radius), class: style });
  }
}
