/**
 * An element that the page's template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** @param {string} selector of a <template> */
export function stamp(selector) {
  /** @type {HTMLTemplateElement} */
  const template = find(selector);
  return /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 */
export function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Fetch the styles of a part of the page that is itself fetched on first use.
 * @param {string} name
 */
export function loadStyles(name) {
  const href = new URL(`../css/${name}.css`, import.meta.url).href;
  /** @param {(loaded: unknown) => void} onload */
  const fetchStyles = (onload) => {
    const link = make("link", { rel: "stylesheet", href, onload });
    link.onerror = () => {
      link.remove();
      setTimeout(fetchStyles, 2000, onload);
    };
    document.head.append(link);
  };
  if (!styles.has(name)) styles.set(name, new Promise(fetchStyles));
  return styles.get(name);
}

/**
 * Play an element's CSS animation from its start, even if it has just played.
 * @param {Element} element
 * @param {string} className
 */
export function replay(element, className) {
  element.classList.remove(className);
  requestAnimationFrame(() => element.classList.add(className));
}
