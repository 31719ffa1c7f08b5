import { ask, refusal } from "./api.js";
import { button, element } from "./dom.js";

/**
 * @typedef {object} Wanted what Throws.java writes
 * @property {string} words
 * @property {number} count
 * @property {number} sides
 * @property {number | null} [seat] who throws it
 * @property {number[]} given the faces so far of the same action
 * @property {boolean} mine whether this link may give it
 */

const MOST_FACES_AS_BUTTONS = 12;

/**
 * The form into which the faces of real dice go.
 * @param {Wanted} wanted
 * @param {number} decision
 * @returns {HTMLFormElement}
 */
export function throwing({ words, count, sides, given }, decision) {
  const faces = Object.assign(element("input"), { id: "faces", autocomplete: "off", required: true });
  faces.placeholder = count > 1 ? `${count} faces, with spaces between` : `1 to ${sides}`;
  faces.inputMode = count > 1 ? "text" : "numeric";
  faces.setAttribute("aria-label", "What the dice show");
  const enter = element("button", "main", "Enter");
  const why = element("p", "why");
  why.setAttribute("role", "alert");
  /** @param {object} thrown */
  const give = (thrown) =>
    ask("dice", { decision, given: given.length, ...thrown }).catch((caught) => {
      why.textContent = refusal(caught).message;
    });
  /** @param {number} face */
  const add = (face) => {
    const earlier = faces.value.match(/\d+/g) ?? [];
    const thrown = [...(earlier.length < count ? earlier : []), face];
    faces.value = thrown.join(" ");
    // The Enter key would otherwise press the last face again.
    if (thrown.length === count) enter.focus();
  };
  const numbers = Array.from({ length: sides <= MOST_FACES_AS_BUTTONS ? sides : 0 }, (_, place) => place + 1);
  const form = element(
    "form",
    "throwing",
    element("p", "", words),
    given.length > 0 ? element("small", "", `Thrown so far: ${given.join(", ")}`) : "",
    element("div", "row", ...numbers.map((face) => button("face", () => add(face), String(face)))),
    element(
      "div",
      "row",
      faces,
      enter,
      button("", () => give({}), "Roll for me"),
    ),
    why,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    give({ faces: faces.value });
  });
  return form;
}
