import { element, shape } from "./dom.js";

const PIPS = [
  "M6 6h0",
  "M3 3h0M9 9h0",
  "M3 3h0M6 6h0M9 9h0",
  "M3 3h0M9 3h0M3 9h0M9 9h0",
  "M3 3h0M9 3h0M6 6h0M3 9h0M9 9h0",
  "M3 3h0M9 3h0M3 6h0M9 6h0M3 9h0M9 9h0",
];

/**
 * @param {number} sides
 * @param {number} face
 * @returns {HTMLElement}
 */
function die(sides, face) {
  const shown = element("span", sides === PIPS.length ? "die" : "die numbered");
  if (sides === PIPS.length) {
    shown.appendChild(shape("svg", { viewBox: "0 0 12 12" })).append(shape("path", { d: PIPS[face - 1] }));
  } else {
    shown.append(String(face), element("small", "", `D${sides}`));
  }
  shown.setAttribute("role", "img");
  shown.setAttribute("aria-label", `${face} on a D${sides}`);
  return shown;
}

/**
 * A roll with its working.
 * @param {import("./reel.js").Line} line
 * @returns {HTMLElement}
 */
export function roll({ text, sides = 0, faces = [], working = "", passed }) {
  const [verdict, sign] = passed === undefined ? ["", ""] : passed ? ["made", " ✓"] : ["failed", " ✗"];
  const dice = element("span", "dice", ...faces.map((face) => die(sides, face)));
  return element("p", "roll", dice, element("span", "", text), element("span", verdict, working + sign));
}
