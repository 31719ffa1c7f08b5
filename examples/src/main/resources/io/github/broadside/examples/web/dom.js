// Markup comes only from the library's renderer, which escapes it. All else goes into a page as text, through here.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} called ${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} style
 * @param {...(Node | string)} content
 * @returns {HTMLElementTagNameMap[K]}
 */
export function element(tag, style = "", ...content) {
  const made = document.createElement(tag);
  if (style) made.className = style;
  made.append(...content);
  return made;
}

/**
 * @param {string} style
 * @param {() => void} press
 * @param {...(Node | string)} content
 * @returns {HTMLButtonElement}
 */
export function button(style, press, ...content) {
  const made = element("button", style, ...content);
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function shape(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * @param {string} markup an `svg` element from the library's renderer
 * @returns {HTMLElement}
 */
export function drawing(markup) {
  const holder = element("span", "drawing");
  holder.innerHTML = markup;
  holder.setAttribute("aria-hidden", "true");
  return holder;
}
