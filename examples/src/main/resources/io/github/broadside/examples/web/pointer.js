import { percent } from "./chance.js";
import { byId } from "./dom.js";
import { point, waysTo } from "./pointing.js";

/**
 * @typedef {import("./board.js").Place} Place
 * @typedef {import("./pointing.js").Spot} Spot
 */

const PIXELS_OF_SLACK = 14;
const PIXELS_OF_A_FINGER = 22;
const CURSOR_STEPS_ACROSS = 56;
const FINE_STEPS = 8;

/** @type {Record<string, Place>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * Lets a mouse, a finger or the arrow keys point at the table.
 * @param {import("./board.js").Board} board
 * @param {import("./guides.js").Guides} guides
 * @param {import("./glossary.js").Glossary} glossary
 * @param {() => import("./dialogue.js").Dialogue | undefined} current
 * @param {(where: DOMPoint) => void} looking told where the person is looking
 */
export function listenToPointer(board, guides, glossary, current, looking) {
  const table = byId("table");
  /** @type {Place | undefined} */
  let cursor;

  /** @param {Spot} spot */
  function rest(spot) {
    const dialogue = current();
    const [way] = dialogue ? waysTo(dialogue, board, spot) : [];
    glossary.show(board.piecesAt(spot.at, spot.slack / 2)[0]?.details ?? "");
    guides.cursor(way?.at ?? cursor, `${way?.label ?? ""} ${way?.chance ? percent(way.chance) : ""}`, way?.free);
    guides.glance(dialogue, way?.chosen);
  }

  /** @param {Spot} spot */
  function press(spot) {
    const dialogue = current();
    glossary.show(board.piecesAt(spot.at, spot.slack)[0]?.details ?? "");
    looking(board.onScreen(spot.at));
    if (dialogue) point(dialogue, board, spot);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  function spotOf(event) {
    const finger = event instanceof PointerEvent && event.pointerType === "touch";
    return { at: board.placeOf(event), slack: board.pixels(finger ? PIXELS_OF_A_FINGER : PIXELS_OF_SLACK) };
  }

  table.addEventListener("click", (event) => press(spotOf(event)));
  table.addEventListener("pointermove", (event) => {
    cursor = undefined;
    if (event.pointerType !== "touch") rest(spotOf(event));
  });
  table.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "touch") return;
    guides.cursor();
    guides.glance(current());
    glossary.show("");
  });
  table.addEventListener("keydown", (event) => {
    const slack = board.pixels(PIXELS_OF_SLACK);
    const [width, depth] = board.size;
    if (Object.hasOwn(ARROWS, event.key)) {
      const question = current()?.verbsOnOffer.find((verb) => verb.free?.kind === "place") ?? current()?.offered;
      const start = question?.free?.kind === "place" ? question.free.from : question?.next.find(({ at }) => at)?.at;
      const [x, y] = cursor ?? start ?? [width / 2, depth / 2];
      const stride = width / CURSOR_STEPS_ACROSS / (event.shiftKey ? FINE_STEPS : 1);
      const [east, north] = ARROWS[event.key];
      cursor = [Math.max(0, Math.min(width, x + east * stride)), Math.max(0, Math.min(depth, y + north * stride))];
      rest({ at: cursor, slack });
      board.bringIntoView("cursor");
      event.preventDefault();
    } else if (event.key === " " && cursor) {
      press({ at: cursor, slack });
      event.preventDefault();
    }
  });
}
