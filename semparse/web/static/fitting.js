// Fits proofs to the room there is. A wide one is cut, as on paper, into parts with letters.

import { el, fill } from "./dom.js";

const SMALLEST = 0.85; // zoom
const STRETCH = 260; // pixels

/** `draw` gives the proofs afresh, whenever the room changes. */
export function framed(draw, spec = "", largest = 1.2) {
  const inner = el("div.fitted");
  const frame = el(`div.frame${spec}`, { tabindex: 0, role: "group", "aria-label": "Derivation" }, inner);
  let width = 0;
  const observer = new ResizeObserver(() => {
    if (!frame.isConnected) return observer.disconnect();
    if (Math.abs(frame.offsetWidth - width) > 20) requestAnimationFrame(fit);
  });
  queueMicrotask(() => frame.isConnected && fit());
  observer.observe(frame);
  return frame;

  function fit() {
    width = frame.offsetWidth;
    const room = width - 20; // less a scroll bar
    Object.assign(fill(inner, draw()).style, { zoom: 1, maxWidth: "none" });
    const whole = inner.offsetWidth;
    inner.style.maxWidth = "";
    const parts = [...inner.querySelectorAll(".proof")].flatMap((proof) => cut(proof, room / SMALLEST));
    parts.forEach(([part, stub], n) => {
      const letter = String.fromCharCode(65 + (n % 26));
      stub.querySelector(".word").prepend(el("span.letter", letter));
      part.prepend(el("span.letter", letter));
      inner.append(part);
    });
    inner.classList.toggle("cut", parts.length > 0);
    const widest = Math.max(...[...inner.children].map((child) => child.offsetWidth));
    const zoom = parts.length ? Math.min(1, room / widest) : Math.min(largest, room / whole);
    inner.style.zoom = Math.max(SMALLEST, zoom);
    // The meanings below a stub are as long as ever, so it takes the room that is left.
    for (const [, stub] of parts.filter(([part]) => part.querySelector(".meaning"))) {
      const spare = room / inner.style.zoom - stub.closest(".proof").offsetWidth;
      stub.style.minWidth = `${stub.offsetWidth + Math.min(spare, STRETCH)}px`;
    }
    const marked = [...frame.querySelectorAll(".marked")].at(-1)?.getBoundingClientRect();
    if (marked) frame.scrollTop += marked.top - frame.getBoundingClientRect().top - frame.clientHeight / 2;
  }
}

/** Takes out the widest constituent that fits, until the rest does. Gives each with its stub. */
function cut(proof, room) {
  const parts = [];
  const size = (node) => node.querySelectorAll(".word").length;
  while (proof.firstChild.offsetWidth > room) {
    const fitting = [...proof.querySelectorAll(".above > .node")].filter(
      (node) => size(node) > 1 && size(node) < size(proof) && node.offsetWidth <= room - 30,
    );
    if (!fitting.length) break;
    const node = fitting.reduce((a, b) => (b.offsetWidth > a.offsetWidth ? b : a));
    const result = node.lastChild.cloneNode(true);
    result.querySelector("abbr")?.remove();
    result.querySelector(".meaning")?.remove();
    const stub = el("div.node.stub", el("div.word", "…"), result);
    node.replaceWith(stub);
    parts.unshift([el("div.proof", node), stub]);
  }
  return parts;
}
