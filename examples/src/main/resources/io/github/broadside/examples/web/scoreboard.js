import { button, byId, drawing, element } from "./dom.js";

/**
 * Fills in all that stands round the table: the title, the goal, the sides and the key.
 * @param {import("./reel.js").Step} step
 * @param {import("./glossary.js").Glossary} glossary
 * @param {{game: string, you?: number | null, toAct?: number | null}} whose
 */
export function showStanding(step, glossary, { game, you, toAct }) {
  byId("title").textContent = step.title || game;
  byId("caption").textContent = step.caption;
  byId("goal").textContent = step.goal;
  document.body.classList.toggle("many-sides", step.sides.length > 2);
  byId("sides").replaceChildren(
    ...step.sides.map((side) => {
      const name = element("span", "name", side.name, side.seat === you ? element("small", "", " (you)") : "");
      const things = side.has.map((thing) =>
        glossary.explain(thing).length > 0
          ? button("thing", () => glossary.show(thing), thing)
          : element("span", "thing", thing),
      );
      things.sort((one, other) => Number(other.matches("button")) - Number(one.matches("button")));
      const line = element("li", side.seat === you ? "you" : "", drawing(side.emblem), name);
      line.append(element("b", "score", side.score), element("span", "has", ...things));
      line.setAttribute("aria-current", String(side.seat === toAct));
      return line;
    }),
  );
  byId("key").replaceChildren(...step.key.map(({ swatch, meaning }) => element("li", "", drawing(swatch), meaning)));
}
