import { Refusal } from "./api.js";
import { distance } from "./board.js";

// Works out what a person means by pointing at a place.

/**
 * @typedef {import("./board.js").Place} Place
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./dialogue.js").Dialogue} Dialogue
 * @typedef {import("./dialogue.js").Answer} Answer
 * @typedef {import("./dialogue.js").Way} Way
 * @typedef {{at: Place, slack: number}} Spot a place, give or take a finger's width
 */

/** Where any place will do, one on offer draws the pointer from only this much of the slack. */
const PULL_AMONG_FREE_PLACES = 0.4;

/** A square is bigger than its dot. */
const PULL_AMONG_SQUARES = 1.7;

/**
 * The answer on offer at a spot, if there is one.
 * @param {import("./dialogue.js").Question} question
 * @param {Board} board
 * @param {Spot} spot
 * @returns {Answer | undefined}
 */
function answerAt(question, board, { at, slack }) {
  const pieces = board.piecesAt(at, slack);
  const pull = slack * (question.free?.kind === "place" ? PULL_AMONG_FREE_PLACES : PULL_AMONG_SQUARES);
  /** @param {Answer} answer */
  const away = (answer) => (answer.at ? distance(answer.at, at) : Infinity);
  const under = pieces.find((piece) => distance(piece.at, at) <= piece.radius);
  /** @param {Answer} answer */
  const isUnder = (answer) => Boolean(under && answer.at && distance(answer.at, under.at) <= under.radius / 2);
  const [nearest] = question.next
    .filter((answer) =>
      answer.piece ? pieces.some((piece) => piece.id === answer.piece) : isUnder(answer) || away(answer) <= pull,
    )
    .sort((one, other) => away(one) - away(other));
  // Pointing straight at one piece does not mean the piece or the square beside it.
  return under && nearest?.at && distance(nearest.at, under.at) > under.radius ? undefined : nearest;
}

/**
 * The nearest place to a point that is within the bounds.
 * @param {import("./dialogue.js").FreePlace} free
 * @param {Place} at
 * @returns {Place}
 */
function within({ from, within: reach, min, max }, at) {
  const ROUNDING = 0.01;
  const share = Math.min(1, Math.max(0, reach - ROUNDING) / (distance(from, at) || 1));
  /** @param {number} axis */
  const along = (axis) => Math.max(min[axis], Math.min(max[axis], from[axis] + share * (at[axis] - from[axis])));
  return [Number(along(0).toFixed(2)), Number(along(1).toFixed(2))];
}

/**
 * @param {import("./dialogue.js").Question} question
 * @param {Board} board
 * @param {Spot} spot
 * @returns {Way[]} what a spot would mean as its answer, if anything
 */
function meaning(question, board, spot) {
  const answer = answerAt(question, board, spot);
  if (answer) return [{ ...answer, chosen: answer.whole ?? [...question.chosen, answer.value] }];
  const free = question.free;
  if (free?.kind !== "place" || board.piecesAt(spot.at, 0).some((piece) => piece.radius < free.within / 2)) return [];
  const at = within(free, spot.at);
  return [{ label: "", chosen: [...question.chosen, String(at)], at, free }];
}

/**
 * All that a spot could mean, likeliest first: an answer to the question, a target with its verb, or a fresh start.
 * @param {Dialogue} dialogue
 * @param {Board} board
 * @param {Spot} spot
 * @returns {Way[]}
 */
export function waysTo({ now, offered, opening, verbs }, board, spot) {
  if (!now || !offered || !opening) return [];
  const leg = now.action && !now.before && now.free?.kind === "place" ? now.free : undefined;
  if (leg && distance(leg.from, spot.at) <= spot.slack / 2)
    return [{ label: "Confirm", chosen: now.chosen, at: leg.from }];
  const afresh = opening === offered ? [] : meaning(opening, board, spot);
  const onAPiece = board.piecesAt(spot.at, 0).length > 0;
  // Beyond the reach of another leg, a place is meant instead of the last.
  const direct =
    leg && verbs.some((verb) => verb.free?.kind === "place") && distance(leg.from, spot.at) > leg.within
      ? []
      : meaning(offered, board, spot);
  const byVerb = verbs
    .filter((verb) => onAPiece || !verb.onlyPieces)
    .flatMap((verb) => meaning(verb, board, spot).map((way) => ({ ...way, label: verb.label })));
  const exact = byVerb.filter((way) => !way.free);
  const choices = [
    direct.filter((way) => !way.free),
    onAPiece ? exact : [],
    onAPiece ? afresh : [],
    direct,
    byVerb,
    afresh,
  ];
  return choices.find((ways) => ways.length > 0) ?? (onAPiece ? [] : nearestVoyage(verbs, spot.at));
}

/**
 * @param {import("./dialogue.js").Verb[]} verbs
 * @param {Place} at
 * @returns {Way[]} the course that takes a vessel nearest to a place, if it is a vessel that acts
 */
function nearestVoyage(verbs, at) {
  return verbs
    .flatMap((verb) =>
      verb.next.flatMap(({ whole, at: end }) => (whole && end ? { label: verb.label, chosen: whole, at: end } : [])),
    )
    .sort((one, other) => distance(one.at, at) - distance(other.at, at))
    .slice(0, 1);
}

/**
 * Answers with what is at a spot, or says why that will not do.
 * @param {Dialogue} dialogue
 * @param {Board} board
 * @param {Spot} spot
 */
export function point(dialogue, board, spot) {
  const ways = waysTo(dialogue, board, spot);
  const piece = board.piecesAt(spot.at, spot.slack / 2)[0]?.id;
  if (ways.length > 0) {
    const again = ways.find((way) => String(way.chosen) === String(dialogue.now?.chosen));
    dialogue.choose((again ?? ways[0]).chosen, ways.length > 1 ? ways : []);
  } else if (!dialogue.busy) {
    const chosen = dialogue.verbs[0]?.chosen.slice(0, -1) ?? dialogue.offered?.chosen;
    const lit = board.layer("targets").querySelector(".target");
    const advice = lit
      ? "Point at something that is marked, or press a button."
      : "This question is answered by a button.";
    dialogue.follow(async () => {
      /** @type {{reason?: string | null}} */
      const { reason } = piece ? await dialogue.ask("why", { chosen, piece }) : {};
      throw new Refusal("not-on-offer", reason ?? advice);
    });
  }
}
