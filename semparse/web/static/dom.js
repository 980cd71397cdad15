// Builds elements. A string always becomes a text node, so data is never read as markup.

export const $ = (id) => document.getElementById(id);

/** `el("p.note", {title: "…", onclick}, child, [more], null)`; the attributes may be left out. */
export function el(spec, ...rest) {
  const [tag, ...classes] = spec.split(".");
  const node = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  node.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(node.style, value);
    else if (name.startsWith("aria-")) node.setAttribute(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...rest);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const button = (spec, label, onclick, more = {}) =>
  el(`button${spec}`, { type: "button", onclick, ...more }, label);

export const section = (title, ...children) => el("section.part", el("h2", title), children);

export const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);

export function table(headings, rows, spec = "") {
  const head = el("thead", el("tr", headings.map((text) => el("th", { scope: "col" }, text))));
  const body = el("tbody", rows.map((row) => el("tr", row.map((cell) => el("td", cell)))));
  return el("div.scroll", el(`table${spec}`, head, body));
}

let hiding;

/** A message that goes away by itself. */
export function notify(text, isError = false) {
  fill($("status"), el(isError ? "p.failed" : "p", text));
  clearTimeout(hiding);
  hiding = setTimeout(() => fill($("status")), isError ? 9000 : 4500);
}

/** Shows what `load` gives when it comes, or why it failed. */
export function later(load) {
  const box = el("div", { "aria-busy": true }, el("p.hint.waiting", "Working…"));
  load()
    .then((content) => fill(box, content))
    .catch((error) => fill(box, el("p.error", error.message)))
    .finally(() => box.removeAttribute("aria-busy"));
  return box;
}

/** Redraws, and gives the focus back to the element with the same `data-key`, or else to the turn. */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  if (focused === document.activeElement) return;
  const twin = document.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`);
  (twin ?? document.querySelector(".selected .asked"))?.focus({ preventScroll: true });
}

export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    notify("The browser does not allow copying here.", true);
  }
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
