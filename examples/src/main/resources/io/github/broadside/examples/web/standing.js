import { byId, element } from "./dom.js";

/**
 * Shows a seat's standing pass, with what it must not sleep through.
 * @param {import("./feed.js").Update["standing"]} standing
 * @param {(wakingFor: string[] | undefined) => void} set
 */
export function showStandingPass(standing, set) {
  const waking = standing?.wakingFor ?? undefined;
  const things = [...new Set([...(standing?.things ?? []), ...(waking ?? [])])];
  const holder = byId("standing-choices");
  const focused = [...holder.querySelectorAll("input")].findIndex((control) => control.matches(":focus"));
  byId("standing").hidden = things.length === 0 && !waking;
  byId("standing-state").textContent = waking ? "on" : "off";
  holder.replaceChildren(
    tick("Pass for me whenever I could only interrupt", Boolean(waking), (on) => set(on ? [] : undefined)),
    ...things.map((thing) =>
      tick(`…but wake me for ${thing}`, waking?.includes(thing) ?? false, (on) =>
        set(on ? [...(waking ?? []), thing] : waking?.filter((other) => other !== thing)),
      ),
    ),
  );
  holder.querySelectorAll("input")[focused]?.focus();
}

/**
 * @param {string} words
 * @param {boolean} checked
 * @param {(on: boolean) => void} changed
 * @returns {HTMLElement}
 */
function tick(words, checked, changed) {
  const box = Object.assign(element("input"), { type: "checkbox", checked });
  box.addEventListener("change", () => changed(box.checked));
  return element("label", "", box, words);
}
