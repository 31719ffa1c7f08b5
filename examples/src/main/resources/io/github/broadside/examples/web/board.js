import { shape } from "./dom.js";

/**
 * @typedef {import("./reel.js").Step} Step
 * @typedef {[number, number]} Place on the table, in the game's own unit
 * @typedef {{id: string, at: Place, radius: number, details: string}} Piece
 */

const ZOOMS = [1, 2, 3.5];
const MOST_LABELS = 3;
const LAYERS = ["marks", "trail", "flash", "guides", "targets", "cursor"];

/** Draws the table, and knows where things are on it. */
export class Board {
  #window;
  #svg = /** @type {SVGSVGElement} */ (shape("svg"));
  #ground = { svg: "", scale: 1, width: 1, depth: 1 };
  /** @type {string[]} */
  #marks = [];
  #zoom = 0;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.#window = holder;
  }

  /**
   * @param {string} name
   * @returns {SVGGElement}
   */
  layer(name) {
    return /** @type {SVGGElement} */ (this.#svg.getElementById(name));
  }

  /**
   * @param {Step} step
   * @param {Step[]} earlier those whose flashes still show faintly
   * @param {number} glideMillis
   */
  show(step, earlier, glideMillis) {
    if (step.ground.svg !== this.#ground.svg) this.#lay(step.ground);
    const gliding = glideMillis > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = new Map(gliding ? this.#drawnPieces().map((piece) => [piece.dataset.piece, shift(piece)]) : []);
    this.#drawMarks(step.marks);
    for (const piece of this.#drawnPieces()) {
      const was = before.get(piece.dataset.piece);
      if (was && was !== shift(piece)) {
        piece.animate({ transform: [was, shift(piece)] }, { duration: glideMillis, easing: "ease-in-out" });
      }
    }
    this.layer("flash").innerHTML = step.flashes.join("");
    // Many labels in one place cannot be read, and the story has them all.
    const labels = [...this.layer("flash").querySelectorAll("text")];
    for (const label of labels.length > MOST_LABELS ? labels : []) label.remove();
    this.layer("trail").innerHTML = earlier.flatMap((shown) => shown.flashes).join("");
    this.#follow();
  }

  /** @param {import("./reel.js").Ground} ground */
  #lay(ground) {
    this.#window.innerHTML = ground.svg;
    this.#svg = /** @type {SVGSVGElement} */ (this.#window.firstElementChild);
    this.#svg.setAttribute("aria-label", "The table");
    this.#svg.querySelector(".bs-marks")?.append(...LAYERS.map((id) => shape("g", { id })));
    const { width, height } = this.#svg.viewBox.baseVal;
    this.#window.style.setProperty("--shape", String(width / height));
    this.#ground = ground;
    this.#marks = [];
  }

  /**
   * Only the marks that have changed are made again.
   * @param {string[]} marks
   */
  #drawMarks(marks) {
    const layer = this.layer("marks");
    const spare = new Map(this.#marks.map((mark, i) => [mark, layer.children[i]]));
    const groups = marks.map((mark) => {
      const kept = spare.get(mark);
      spare.delete(mark);
      return kept ?? Object.assign(shape("g"), { innerHTML: mark });
    });
    layer.replaceChildren(...groups);
    this.#marks = marks;
  }

  /** @returns {SVGGElement[]} */
  #drawnPieces() {
    return /** @type {SVGGElement[]} */ ([...this.layer("marks").querySelectorAll("[data-piece]")]);
  }

  /** @returns {Piece[]} */
  pieces() {
    const { scale, depth } = this.#ground;
    return this.#drawnPieces().map((piece) => {
      const { e, f } = piece.transform.baseVal.getItem(0).matrix;
      return {
        id: piece.dataset.piece ?? "",
        at: [e / scale, depth - f / scale],
        radius: Number(piece.dataset.radius) / scale,
        details: piece.querySelector("title")?.textContent ?? "",
      };
    });
  }

  /**
   * The pieces at a place, give or take, nearest first.
   * @param {Place} place
   * @param {number} slack
   * @returns {Piece[]}
   */
  piecesAt(place, slack) {
    return this.pieces()
      .filter((piece) => distance(piece.at, place) <= Math.max(piece.radius, slack))
      .sort((one, other) => distance(one.at, place) - distance(other.at, place));
  }

  /** @returns {Place} */
  get size() {
    return [this.#ground.width, this.#ground.depth];
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Place}
   */
  placeOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#svg.getScreenCTM()?.inverse());
    return [x / this.#ground.scale, this.#ground.depth - y / this.#ground.scale];
  }

  /**
   * @param {Place} place
   * @returns {[number, number]} in the drawing's own units
   */
  drawn([x, y]) {
    return [this.span(x), this.span(this.#ground.depth - y)];
  }

  /**
   * @param {number} length on the table
   * @returns {number} in the drawing's own units
   */
  span(length) {
    return length * this.#ground.scale;
  }

  /**
   * @param {Place} place
   * @returns {DOMPoint} on the screen
   */
  onScreen(place) {
    return new DOMPoint(...this.drawn(place)).matrixTransform(this.#svg.getScreenCTM() ?? undefined);
  }

  /**
   * @param {number} count
   * @returns {number} the length on the table of so many of the screen's pixels
   */
  pixels(count) {
    return count / (this.#svg.getScreenCTM()?.a || 1) / this.#ground.scale;
  }

  /** @returns {boolean} whether it is now zoomed in */
  nextZoom() {
    const view = this.#window;
    const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    this.#zoom = (this.#zoom + 1) % ZOOMS.length;
    view.classList.toggle("zoomed", this.#zoom > 0);
    view.style.setProperty("--zoom", String(ZOOMS[this.#zoom]));
    view.scrollTo(across * view.scrollWidth - view.clientWidth / 2, down * view.scrollHeight - view.clientHeight / 2);
    this.#follow();
    return this.#zoom > 0;
  }

  /**
   * Zoomed in, the window follows what happens, or what can be pointed at.
   * @param {string} layer
   */
  bringIntoView(layer) {
    const wanted = this.layer(layer).getBoundingClientRect();
    if (this.#zoom > 0 && wanted.width > 0) {
      const view = this.#window.getBoundingClientRect();
      this.#window.scrollBy(
        (wanted.left + wanted.right - view.left - view.right) / 2,
        (wanted.top + wanted.bottom - view.top - view.bottom) / 2,
      );
    }
  }

  #follow() {
    this.bringIntoView("flash");
  }
}

/**
 * @param {SVGGElement} piece
 * @returns {string}
 */
function shift(piece) {
  const { e, f } = piece.transform.baseVal.getItem(0).matrix;
  return `translate(${e}px, ${f}px)`;
}

/**
 * @param {Place} one
 * @param {Place} other
 * @returns {number}
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
