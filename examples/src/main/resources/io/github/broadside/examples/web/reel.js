// Reads what Reel.java and Track.java write.

/**
 * @typedef {{svg: string, scale: number, width: number, depth: number}} Ground
 * @typedef {{text: string, style?: string, highlight?: string, sides?: number, faces?: number[], working?: string, passed?: boolean}} Line
 * @typedef {{seat: number, emblem: string, name: string, score: string, has: string[]}} Side
 * @typedef {{decisions: number[], frames: number[]}} Track
 *
 * @typedef {object} Reel
 * @property {Ground[]} tables
 * @property {[string, string][]} captions
 * @property {[number[], string][][]} keys
 * @property {[string, [number, number[], string, string, string[]][]][]} scores
 * @property {number[][]} marks
 * @property {string[]} tags
 * @property {Line[]} lines
 * @property {[number, number, number, number, number[], number[], number, number[]][]} frames
 *
 * @typedef {object} Step
 * @property {number} decision
 * @property {Ground} ground
 * @property {string} title
 * @property {string} caption
 * @property {{swatch: string, meaning: string}[]} key
 * @property {string} goal
 * @property {Side[]} sides
 * @property {string[]} marks
 * @property {string[]} flashes what happens in it
 * @property {number} dropped how many lines it takes off the end of the story, to fold them into its own
 * @property {Line[]} lines
 */

/**
 * @param {number[]} before
 * @param {number[]} difference
 * @returns {number[]}
 */
function patched(before, difference) {
  const after = [];
  for (let i = 0; i < difference.length; i++) {
    if (difference[i] >= 0) {
      after.push(difference[i]);
    } else {
      const start = -1 - difference[i];
      after.push(...before.slice(start, start + difference[++i]));
    }
  }
  return after;
}

/**
 * What one pair of eyes sees. But for the first and the last, a frame that shows them nothing new is no step.
 * @param {Reel} reel
 * @param {Track} track
 * @returns {Step[]}
 */
export function stepsOf(reel, track) {
  /** @param {number[]} tags */
  const markup = (tags) => tags.map((tag) => reel.tags[tag]).join("<");
  const drawings = reel.marks.map(markup);
  const keys = reel.keys.map((key) => key.map(([swatch, meaning]) => ({ swatch: markup(swatch), meaning })));
  const scores = reel.scores.map(([goal, sides]) => ({
    goal,
    sides: sides.map(([seat, emblem, name, score, has]) => ({ seat, emblem: markup(emblem), name, score, has })),
  }));
  /** @type {number[]} */
  let marks = [];
  return track.frames.flatMap((frame, place) => {
    const [table, caption, key, score, difference, flashes, dropped, lines] = reel.frames[frame];
    const before = marks;
    marks = patched(before, difference);
    const moved = marks.length !== before.length || marks.some((mark, i) => mark !== before[i]);
    if (place > 0 && place < track.frames.length - 1 && !moved && lines.length === 0) return [];
    return {
      decision: track.decisions[place],
      ground: reel.tables[table],
      title: reel.captions[caption][0],
      caption: reel.captions[caption][1],
      key: keys[key],
      ...scores[score],
      marks: marks.map((mark) => drawings[mark]),
      flashes: flashes.map((mark) => drawings[mark]),
      dropped,
      lines: lines.map((line) => reel.lines[line]),
    };
  });
}
