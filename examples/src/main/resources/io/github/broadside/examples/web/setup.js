import { ask, refusal } from "./api.js";
import { byId, drawing, element, typed } from "./dom.js";

/**
 * @typedef {{name: string, about: string, values: string[]}} Rule
 * @typedef {{name: string, title: string, scenarios: string[], teams: string[], rules: Rule[]}} Game
 * @typedef {{name: string, base64: string}} Upload
 * @typedef {{players: Record<string, string>, games: Game[]}} Catalogue
 */

const AS_THE_FILE = "as the file has it";
const MOST_BYTES = 1_000_000;
const MOST_TEAM_BYTES = 200_000;

/**
 * @param {File} file
 * @returns {Promise<Upload>}
 */
async function upload(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** The form that sets a new table up. */
export class Setup {
  #catalogue;
  #game;
  /** @type {Upload | undefined} */
  #file;
  /** @type {Map<string, Upload[]>} */
  #teams = new Map();
  /** @type {Record<string, string>} */
  #rules = {};
  /** @type {string[]} */
  #players = [];
  #previews = 0;
  #scenario = typed("scenario", HTMLSelectElement);
  #upload = typed("file", HTMLInputElement);
  #open = typed("open", HTMLButtonElement);

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    this.#game = catalogue.games[0];
    byId("games").replaceChildren(
      ...catalogue.games.map((game) => {
        const radio = Object.assign(element("input"), { type: "radio", name: "game", value: game.name });
        radio.checked = game === this.#game;
        radio.addEventListener("change", () => this.#choose(game));
        return element("label", "", radio, element("b", "", game.name), element("span", "", game.title));
      }),
    );
    this.#scenario.addEventListener("change", () => (this.#file ? this.#startFrom(undefined) : this.#preview()));
    this.#upload.addEventListener("change", () => this.#readFile());
    this.#choose(this.#game);
  }

  /** @returns {object} what opens the table */
  request() {
    const seats = byId("seats").querySelectorAll("select");
    const realDice = typed("dice", HTMLSelectElement).value === "real";
    return { ...this.#choice(), players: [...seats].map((seat) => seat.value), realDice };
  }

  /** @returns {object} */
  #choice() {
    const start = this.#file ? { file: this.#file } : { scenario: this.#scenario.value };
    const teams = this.#teams.size > 0 ? { teams: Object.fromEntries(this.#teams) } : {};
    return { game: this.#game.name, ...start, ...teams, rules: this.#rules };
  }

  /** @param {Game} game */
  #choose(game) {
    this.#game = game;
    this.#scenario.replaceChildren(...game.scenarios.map((name) => new Option(name.replaceAll("-", " "), name)));

    this.#teams.clear();
    byId("teams").replaceChildren(...game.teams.map((side) => this.#team(side)));
    byId("house-rules").hidden = game.rules.length === 0;
    this.#startFrom(undefined);
  }

  /**
   * A file has house rules of its own, which the form then does not claim to know.
   * @param {Upload | undefined} file
   */
  #startFrom(file) {
    this.#file = file;
    this.#rules = {};
    if (file) this.#scenario.selectedIndex = -1;
    else this.#scenario.selectedIndex = Math.max(0, this.#scenario.selectedIndex);
    if (!file) this.#upload.value = "";
    byId("rules").replaceChildren(...this.#game.rules.map((rule) => this.#rule(rule)));
    this.#preview();
  }

  async #readFile() {
    const file = this.#upload.files?.[0];
    if (file && file.size > MOST_BYTES) {
      this.#upload.value = "";
      this.#file = undefined;
      this.#refuse(`${file.name} is over the limit of 1 MB`);
      return;
    }
    this.#startFrom(file && (await upload(file)));
  }

  /**
   * @param {string} side
   * @returns {HTMLElement}
   */
  #team(side) {
    const input = Object.assign(element("input"), { type: "file", name: side, multiple: true });
    input.addEventListener("change", async () => {
      const files = [...(input.files ?? [])];
      this.#teams.delete(side);
      if (files.reduce((sum, file) => sum + file.size, 0) > MOST_TEAM_BYTES) {
        input.value = "";
        this.#refuse(`The ${side} team's files are over the limit of 200 kB`);
        return;
      }
      if (files.length > 0) this.#teams.set(side, await Promise.all(files.map(upload)));
      this.#preview();
    });
    const help = "A crew file, or one from FFB, FUMBBL or botbowl. If it needs its roster, choose both.";
    return element("label", "", element("b", "", `Your own ${side} team`), input, element("small", "", help));
  }

  /**
   * Only a rule that is changed is sent, so that a file's own rules stand.
   * @param {Rule} rule
   * @returns {HTMLElement}
   */
  #rule({ name, about, values }) {
    const unchanged = this.#file ? [new Option(AS_THE_FILE, "")] : [];
    const type = /^\d+$/.test(values[0]) ? "number" : "text";
    const control =
      values.length > 1
        ? element("select", "", ...unchanged, ...values.map((value) => new Option(value)))
        : Object.assign(element("input"), this.#file ? { type, placeholder: AS_THE_FILE } : { type, value: values[0] });
    control.name = name;
    control.addEventListener("change", () => {
      this.#rules = Object.fromEntries(
        Object.entries({ ...this.#rules, [name]: control.value }).filter(([, value]) => value),
      );
      this.#preview();
    });
    return element("label", "", element("b", "", name.replaceAll("-", " ")), control, element("small", "", about));
  }

  async #preview() {
    const mine = ++this.#previews;
    this.#open.disabled = true;
    try {
      /** @type {{seats: string[], goal: string, notes: string[], picture: string}} */
      const { seats, goal, notes, picture } = await ask("preview", this.#choice());
      if (mine !== this.#previews) return;
      byId("preview").replaceChildren(drawing(picture), element("figcaption", "", goal));
      byId("seats").replaceChildren(...seats.map((name, seat) => this.#seat(name, seat)));
      byId("notes").replaceChildren(...notes.map((note) => element("li", "", note)));
      byId("refusal").textContent = "";
      this.#open.disabled = false;
    } catch (caught) {
      if (mine === this.#previews) this.#refuse(refusal(caught).message);
    }
  }

  /** @param {string} why */
  #refuse(why) {
    byId("notes").replaceChildren();
    byId("refusal").textContent = why;
    this.#open.disabled = true;
  }

  /**
   * @param {string} name
   * @param {number} seat
   * @returns {HTMLElement}
   */
  #seat(name, seat) {
    const players = Object.entries(this.#catalogue.players).map(([player, words]) => new Option(words, player));
    const choice = element("select", "", ...players);
    choice.value = this.#players[seat] ?? (seat === 0 ? "human" : "fair");
    choice.addEventListener("change", () => {
      this.#players[seat] = choice.value;
    });
    return element("label", "", element("b", "", name), choice);
  }
}
