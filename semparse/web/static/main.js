// Draws the page from the state, whenever that changes.

import { describe, events, open, reporting, reset, view } from "./actions.js";
import { listen } from "./composer.js";
import { card, welcome } from "./conversation.js";
import { $, button, copy, el, fill, keepingFocus } from "./dom.js";
import { formPanel, languageName, readingsPanel, translationPanel, whyPanel } from "./meanings.js";
import { derivationPanel, stepsPanel } from "./proofs.js";
import { current, state } from "./state.js";
import { dataPanel, lexiconPanel } from "./words.js";

const OF_A_TURN = {
  derivation: ["Derivation", derivationPanel],
  steps: ["Steps", stepsPanel],
  readings: ["Readings", readingsPanel],
  form: ["Form & SQL", formPanel],
  why: ["Why", whyPanel],
  translate: ["Translate", translationPanel],
};
const GENERAL = { lexicon: ["Lexicon", lexiconPanel], data: ["Data", dataPanel] };
const narrow = matchMedia("(max-width: 899px)");
const dark = matchMedia("(prefers-color-scheme: dark)");
const inspector = $("inspector");

function drawTurns() {
  const cards = state.turns.map((turn, n) => (turn.card ??= card(turn, n)));
  cards.forEach((node, n) => {
    node.classList.toggle("selected", n === state.selected);
    node.querySelector(".asked").setAttribute("aria-current", n === state.selected);
    node.querySelector("tr.picked")?.classList.remove("picked");
  });
  if (state.tab === "why") current()?.card.querySelector("tbody")?.rows[state.row]?.classList.add("picked");
  const wanted = cards.length ? cards : [welcome()];
  if (narrow.matches) wanted.splice(state.selected + 1, 0, inspector);
  else if (inspector.parentNode !== $("conversation").parentNode) $("conversation").after(inspector);
  // Only what changed is moved, so a table keeps its place and its focus.
  const turns = $("turns");
  for (const node of [...turns.children]) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, n) => node === turns.children[n] || turns.insertBefore(node, turns.children[n] ?? null));
}

function drawInspector() {
  const turn = current();
  const tabs = { ...(turn && OF_A_TURN), ...GENERAL };
  const names = Object.keys(tabs);
  const shown = names.includes(state.tab) ? state.tab : turn ? "derivation" : "data";
  const onkeydown = (event) => {
    const at = names.indexOf(shown);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    view({ tab: names.at(to % names.length) });
    $(`tab-${state.tab}`).focus();
  };
  const tab = (name) => {
    const count = name === "readings" && turn.found?.readings.length;
    const more = { id: `tab-${name}`, role: "tab", "aria-selected": name === shown, tabindex: name === shown ? 0 : -1 };
    const label = [tabs[name][0], count > 1 && el("span.count", count)];
    return button("", label, () => view({ tab: name }), { ...more, onkeydown, "data-key": `tab ${name}` });
  };
  fill($("tabs"), names.map(tab));
  const isReady = shown in GENERAL || turn.found;
  fill($("panel"), isReady ? tabs[shown][1](turn) : el(turn.error ? "p.hint" : "p.hint.waiting", turn.error ?? "Working…"));
  $("panel").setAttribute("aria-labelledby", `tab-${shown}`);
}

function drawHeader() {
  const { name, languages } = state.about;
  const chosen = $("lang").value;
  document.title = `${name} · semparse`;
  fill($("name"), name);
  fill($("lang"), el("option", { value: "" }, "Auto"), languages.map((code) => el("option", { value: code }, languageName(code))));
  Object.assign($("lang"), { value: chosen, hidden: languages.length < 2 });
}

function announce(turn) {
  const { answer, table } = turn.found ?? {};
  const rows = table && `${answer.reading}: ${table.rows.slice(0, 5).join("; ")}; ${table.total} in all`;
  fill($("spoken"), turn.error || rows || answer.passages[0]?.sentence || answer.reason);
  turn.card.scrollIntoView({ block: narrow.matches ? "start" : "nearest" });
}

function setTheme(theme) {
  if (theme) document.documentElement.dataset.theme = localStorage.theme = theme;
  $("theme").setAttribute("aria-pressed", theme ? theme === "dark" : dark.matches);
}

events.addEventListener("change", ({ detail: { described, answered } }) => {
  if (described) drawHeader();
  keepingFocus(() => {
    drawTurns();
    drawInspector();
  });
  if (answered && answered === current()) announce(answered);
});
narrow.addEventListener("change", drawTurns);
addEventListener("popstate", () => open(location.hash));
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input, select") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  $("question").focus();
});
$("new").addEventListener("click", () => (reset(), $("question").focus()));
$("link").addEventListener("click", () => copy(location.href, "Link"));
$("theme").addEventListener("click", () => setTheme($("theme").ariaPressed === "true" ? "light" : "dark"));
$("lang").addEventListener("change", reporting(() => describe($("lang").value)));

setTheme(localStorage.theme);
listen();
drawInspector();
await reporting(describe)();
open(location.hash);
