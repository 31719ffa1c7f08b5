/**
 * @param {string | number} chance a fraction such as "61/600", or a number
 * @returns {number} from 0 to 1
 */
export function share(chance) {
  const [above, below = 1] = String(chance).split("/").map(Number);
  return above / below;
}

/**
 * @param {string | number} chance
 * @returns {string} never rounded to certain or to impossible
 */
export function percent(chance) {
  const hundredths = 100 * share(chance);
  if (hundredths > 0 && hundredths < 1) return "<1%";
  return hundredths > 99 && hundredths < 100 ? ">99%" : `${Math.round(hundredths)}%`;
}
