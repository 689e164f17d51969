// Styles and markup for the parts of the page that are fetched on first use.
import { make } from "./dom.js";

const RETRY_MS = 2000;
/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();

/** @param {string | URL} sheet a name in css/, or an address */
export function loadStyles(sheet) {
  const { href } = sheet instanceof URL ? sheet : new URL(`../css/${sheet}.css`, import.meta.url);
  /** @param {(loaded: unknown) => void} onload */
  const fetchStyles = (onload) => {
    const link = make("link", { rel: "stylesheet", href, onload });
    link.onerror = () => {
      link.remove();
      setTimeout(fetchStyles, RETRY_MS, onload);
    };
    document.head.append(link);
  };
  if (!loaded.has(href)) loaded.set(href, new Promise(fetchStyles));
  return loaded.get(href);
}

/**
 * Add a template of templates/frontend/dialogs/ to the page, once.
 * @param {string} name
 * @param {string} sheet its own styles, which build on those of all dialogs
 */
export function loadDialog(name, sheet) {
  const path = `/dialogs/${name}`;
  const add = async () => {
    const styles = ["dialogs", sheet].map(loadStyles);
    const [elements] = await Promise.all([fetchMarkup(path), ...styles]);
    document.body.append(...elements);
  };
  if (!loaded.has(path)) loaded.set(path, add());
  return loaded.get(path);
}

/**
 * The elements of one of the server's own templates, as soon as the server can be reached.
 * @param {string | URL} address
 * @returns {Promise<Element[]>}
 */
export async function fetchMarkup(address) {
  for (;;) {
    const text = await fetch(address)
      .then((answer) => (answer.ok ? answer.text() : null))
      .catch(() => null);
    if (text !== null) return parseMarkup(text);
    await new Promise((again) => setTimeout(again, RETRY_MS));
  }
}

/** @param {string} text */
export function parseMarkup(text) {
  return [...new DOMParser().parseFromString(text, "text/html").body.children];
}
