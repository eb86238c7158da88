/**
 * Makes an element. Strings become text nodes, so what players write is never read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {Record<string, string>} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Finds an element that the page must have.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {Kind} */ (element);
}

/**
 * Shows or hides elements.
 * @param {Record<string, unknown>} visible By id.
 */
export function show(visible) {
  for (const [id, isVisible] of Object.entries(visible)) {
    if (byId(id).hidden !== !isVisible) byId(id).hidden = !isVisible;
  }
}

/**
 * Leaves unchanged text alone, since a screen reader would say it again.
 * @param {Record<string, string>} texts By id.
 */
export function setTexts(texts) {
  for (const [id, text] of Object.entries(texts)) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
}

/**
 * Leaves an unchanged value alone, since the cursor would jump.
 * @param {{value: string}} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Builds an element's contents anew if what they show has changed, and says whether it had.
 * Building them at every change would drop the focus, and a tap that has begun.
 * @param {Element} element
 * @param {unknown} shown
 * @param {() => (Node | string)[]} build
 */
export function redraw(element, shown, build) {
  const text = JSON.stringify([shown]);
  if (drawnFrom.get(element) === text) return false;
  drawnFrom.set(element, text);
  element.replaceChildren(...build());
  return true;
}

/** @param {Record<string, () => void>} actions By the id of what is clicked. */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/**
 * @param {HTMLElement} form
 * @param {() => void} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Copies the text of an element, selects it, and says whether it was copied.
 * @param {HTMLElement} element
 */
export async function copyText(element) {
  const isField = element instanceof HTMLInputElement;
  if (isField) element.select();
  else getSelection()?.selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(isField ? element.value : (element.textContent ?? ""));
    return true;
  } catch {
    // A page on plain HTTP, as on a home network, has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}
