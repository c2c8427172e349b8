// Making elements, and bringing the page up to date. Text always goes in as text, never as markup.

/** @import { Child } from "./types" */

const SVG_TAGS = new Set(["svg", "polyline", "line", "circle", "text"]);
const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit", "onfocus"]);

/**
 * An element. An attribute that is false, null or undefined is left out.
 * @param {string} tag
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function h(tag, attributes, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return /** @type {HTMLElement} */ (element);
}

/**
 * Its label is its key, so a redraw never passes a press or the focus to a different button.
 * @param {Child} label
 * @param {(event: Event) => unknown} onclick
 * @param {Record<string, any>} attributes
 */
export function button(label, onclick, attributes = {}) {
  const key = typeof label === "string" && label;
  return h("button", { type: "button", onclick, "data-key": key, ...attributes }, label);
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Make the page show this. Matching elements are reused, so a press or the focus survives.
 * @param {Child[]} children
 */
export function draw(...children) {
  const page = byId("page");
  const hadFocus = page.contains(document.activeElement);
  const isNew = Boolean(page.querySelector(".loading"));
  update(page, nodesOf(children));
  if (isNew || (hadFocus && !page.contains(document.activeElement))) focusThePrompt();
}

/**
 * The same for one element that keeps itself up to date.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  update(parent, nodesOf(children));
}

/** It spares a keyboard or a screen reader from passing every card to reach the question. */
export function focusThePrompt() {
  const next = document.querySelector("[data-focus]") ?? document.querySelector("h1");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * @param {Node} parent
 * @param {Node[]} wanted
 */
function update(parent, wanted) {
  const present = [...parent.childNodes];
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.appendChild(node);
    else if (old instanceof Element && node instanceof Element && areAlike(old, node)) {
      copyAttributes(node, old);
      update(old, [...node.childNodes]);
    } else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  for (const spare of present.slice(wanted.length)) spare.remove();
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function areAlike(one, other) {
  const key = "data-key";
  return one.tagName === other.tagName && one.getAttribute(key) === other.getAttribute(key);
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) {
    if (!from.hasAttribute(name)) to.removeAttribute(name);
  }
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(to, name, Reflect.get(from, name));
  // What is typed in a field is left alone, unless the field is marked as following the state.
  const follows = to instanceof HTMLInputElement && to.matches("[type=range], [data-follows]");
  if (follows && to.value !== to.defaultValue) to.value = to.defaultValue;
}

/**
 * @param {Child} child
 * @returns {Node[]}
 */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (!child) return [];
  return [typeof child === "string" ? document.createTextNode(child) : child];
}
