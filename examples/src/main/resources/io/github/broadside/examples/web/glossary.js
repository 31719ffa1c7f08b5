import { byId, element } from "./dom.js";

/** Shows what a piece is, and explains the cards and skills that a text names. */
export class Glossary {
  /** @type {Record<string, string>} */
  terms = {};

  /**
   * @param {string} text
   * @returns {HTMLElement[]} a paragraph for each term in it
   */
  explain(text) {
    /** @param {string} words */
    const spaced = (words) => ` ${words.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
    let rest = spaced(text);
    // The longest first, so that Diving Tackle is not also Tackle.
    return Object.keys(this.terms)
      .sort((one, other) => other.length - one.length)
      .filter((term) => {
        const before = rest;
        rest = rest.replaceAll(spaced(term), " | ");
        return rest !== before;
      })
      .map((term) => element("p", "term", element("b", "", term), " ", this.terms[term]));
  }

  /** @param {string} text a piece's details, or nothing */
  show(text) {
    byId("piece").replaceChildren(element("p", "", text), ...this.explain(text));
    byId("piece").hidden = text === "";
  }
}
