// The box in which questions are typed, with completion of names and words.

import { ask } from "./actions.js";
import { $, el, fill } from "./dom.js";
import { post, state } from "./state.js";

const PAUSE = 80; // milliseconds without a key, before completions are asked for
const [input, list] = [$("question"), $("completions")];
let [options, active, waiting, asked] = [[], -1, null, 0];

function show(found, chosen = -1) {
  [options, active] = [found, chosen];
  const item = ({ text, kind }, n) =>
    el(
      "li",
      { id: `completion${n}`, role: "option", "aria-selected": n === active, onmousedown: (event) => (event.preventDefault(), take(n)) },
      el("span", text),
      el("span.label", kind),
    );
  fill(list, options.map(item)).hidden = !options.length;
  input.setAttribute("aria-expanded", options.length > 0);
  input.setAttribute("aria-activedescendant", active < 0 ? "" : `completion${active}`);
}

function close() {
  clearTimeout(waiting);
  asked += 1; // what is on its way comes too late
  show([]);
}

function take(n) {
  const { start, text } = options[n];
  const before = [...input.value].slice(0, start).join(""); // the server counts code points
  const gap = /[\p{sc=Han}\p{sc=Thai}]$/u.test(text) ? "" : " ";
  input.value = before + text + gap;
  close();
}

async function complete() {
  const [text, number] = [input.value, ++asked];
  if (input.selectionStart < text.length || !/\S$/.test(text)) return show([]);
  const found = await post("complete", { text, lang: $("lang").value }).catch(() => null);
  if (number === asked) show(found?.completions ?? []);
}

function typed(event) {
  clearTimeout(waiting);
  asked += 1;
  active = -1;
  if (!event.isComposing) waiting = setTimeout(complete, PAUSE);
}

function pressed(event) {
  if (event.isComposing) return;
  const { key } = event;
  const count = options.length;
  if (count && key === "ArrowDown") show(options, (active + 1) % count);
  else if (count && key === "ArrowUp") show(options, (Math.max(active, 0) + count - 1) % count);
  else if (count && key === "Tab" && !event.shiftKey) take(Math.max(active, 0));
  else if (active >= 0 && key === "Enter") take(active);
  else if (key === "Escape") close();
  else if (key === "ArrowUp" && !input.value) input.value = state.turns.at(-1)?.asked.question ?? "";
  else return;
  event.preventDefault();
}

export function listen() {
  input.addEventListener("input", typed);
  input.addEventListener("compositionend", typed);
  input.addEventListener("keydown", pressed);
  input.addEventListener("blur", close);
  $("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    const question = input.value.trim();
    input.value = "";
    close();
    if (question) ask(question, $("lang").value || null);
  });
}
