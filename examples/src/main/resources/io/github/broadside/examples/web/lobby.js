import { ask, refusal } from "./api.js";
import { button, byId, element, typed } from "./dom.js";
import { sure } from "./notice.js";
import { Setup } from "./setup.js";

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {string} scenario
 * @property {string} opened
 * @property {string | null} [ending]
 * @property {{name: string, player: string, link?: string | null}[]} seats
 * @property {string | null} [shared]
 * @property {string} spectator
 * @property {string} referee
 */

const MILLIS_BETWEEN_LOOKS = 5000;

let listed = "";

/**
 * @param {string} words
 * @param {string} href
 * @param {string} style
 * @returns {HTMLAnchorElement}
 */
function link(words, href, style = "") {
  return Object.assign(element("a", `button ${style}`, words), { href, target: "_blank" });
}

/**
 * @param {string} who
 * @param {string} about
 * @param {HTMLAnchorElement} [way]
 * @returns {HTMLElement}
 */
function place(who, about, way) {
  const line = element("li", "", element("span", "", element("b", "", who), " ", about));
  if (way) {
    // Only a secure page has a clipboard. On any other, the link is shown for copying by hand.
    const shown = () => copy.replaceWith(Object.assign(element("input"), { value: way.href, readOnly: true }));
    const copied = () => copy.replaceChildren("Copied");
    const copy = button(
      "",
      () => (navigator.clipboard?.writeText(way.href) ?? Promise.reject()).then(copied, shown),
      "Copy link",
    );
    line.append(copy, way);
  }
  return line;
}

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
function card({ id, game, scenario, opened, ending, seats, shared, spectator, referee }) {
  const places = seats.map((seat) =>
    place(seat.name, seat.player, seat.link ? link("Play", seat.link, "main seat") : undefined),
  );
  if (shared) places.push(place("One screen", "for all the people here", link("Play", shared, "main shared")));
  places.push(place("Spectators", "", link("Watch", spectator, "spectator")));
  places.push(place("Referee", "corrects, and takes back", link("Referee", referee, "referee")));
  const remove = async () => {
    if (await sure("Delete this table and its save, for good?", "Delete")) list("delete", { id });
  };
  const when = new Date(opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return element(
    "article",
    "",
    element("h3", "", `${game}: ${scenario}`, element("small", "", when)),
    ending ? element("p", "verdict", ending) : "",
    element("ul", "", ...places),
    element("div", "row", link("Replay", `replay?id=${encodeURIComponent(id)}`), button("delete", remove, "Delete")),
  );
}

/**
 * @param {string} op
 * @param {object} request
 */
async function list(op = "tables", request = {}) {
  try {
    /** @type {{tables: Table[]}} */
    const { tables } = await ask(op, request);
    byId("trouble").textContent = "";
    if (JSON.stringify(tables) === listed) return;
    listed = JSON.stringify(tables);
    byId("under-way").replaceChildren(...tables.filter((table) => !table.ending).map(card));
    byId("finished").replaceChildren(...tables.filter((table) => table.ending).map(card));
  } catch (caught) {
    byId("trouble").textContent = refusal(caught).message;
  }
}

const setup = new Setup(await ask("games"));
const open = typed("open", HTMLButtonElement);

open.addEventListener("click", async (event) => {
  if (event.detail > 1) return;
  open.disabled = true;
  await ask("open", setup.request()).catch((caught) => byId("refusal").replaceChildren(refusal(caught).message));
  await list();
  open.disabled = false;
  byId("under-way").querySelector("a")?.focus();
});
setInterval(list, MILLIS_BETWEEN_LOOKS);
list();
