// Derivations: drawn as CCG proofs, stepped through, and in pieces where the parse failed.

import { save, view } from "./actions.js";
import { $, button, el, section, table } from "./dom.js";
import { framed } from "./fitting.js";
import { state } from "./state.js";

const FILES = { SVG: ["svg", "svg"], LaTeX: ["latex", "tex"], JSON: ["json", "json"], Text: ["text", "txt"] };
const FAULTS = { unknown: "not known", blocking: "does not fit here", skipped: "passed over" };
const RULES = {
  ">": "forward application",
  "<": "backward application",
  ">B": "forward composition",
  "<B": "backward composition",
  ">B×": "forward crossed composition",
  "<B×": "backward crossed composition",
  ">B2": "forward composition of the second degree",
  "<B2": "backward composition of the second degree",
  ">T": "forward type raising",
  "<T": "backward type raising",
  Φ: "coordination",
};
const PER_WORD = 80; // pixels; with less room than this, meanings are shown only when asked for

/** Children before parents, which is the order of the parser's actions. */
const nodes = (node) => [...node.children.flatMap(nodes), node];
const ruleName = ({ rule }) => RULES[rule] ?? `the rule “${rule}”`;

/** Features are subscripts: S[v]\NP. */
export const category = (text) =>
  el("span.category", text.split(/\[(.*?)\]/).map((part, n) => (n % 2 ? el("sub", part) : part)));

/** A long run without a space may break after a parenthesis. */
export const formula = (text) => text.split(/(?<=[^ ]{9}\()(?=[^ ]{9})/).map((part) => [part, el("wbr")]);

function proof(root, { lang, meanings = true, upTo = Infinity, marked = -1 }) {
  const order = new Map(nodes(root).map((node, n) => [node, n]));
  const draw = (node) => {
    const n = order.get(node);
    const when = n > upTo ? ".ahead" : n === marked ? ".marked" : "";
    return el(
      "div.node",
      node.children.length ? el("div.above", node.children.map(draw)) : el("div.word", { lang }, node.text),
      el(
        `div.result${when}`,
        { title: node.meaning, "data-step": n },
        el("div.line", node.rule && el("abbr", { title: ruleName(node) }, node.rule)),
        category(node.category),
        meanings && el("code.meaning", formula(node.meaning)),
      ),
    );
  };
  return el("div.proof", draw(root));
}

/** A click on a step of the proof, or of a part of it, is passed to `pick`. */
function live(root, options, pick, isShort = false) {
  const frame = framed(() => proof(root, options), ...(isShort ? [".live.short", 1] : [".live"]));
  frame.addEventListener("click", ({ target }) => {
    const step = target.closest(".result")?.dataset.step;
    if (step && getSelection().isCollapsed) pick(Number(step));
  });
  return frame;
}

export function derivationPanel(turn) {
  const { derivation, pieces, lang, answer, readings } = turn.found;
  const failed = pieces.length > 0 && piecesPart(turn.found);
  if (!derivation) return failed || el("p.hint", "This question has no derivation.");
  if (failed && answer.status !== "answered") return failed;
  const words = nodes(derivation).filter((node) => !node.children.length);
  const meanings = state.meanings === "auto" ? words.length * PER_WORD <= $("panel").clientWidth : state.meanings === "on";
  const toggle = el("input", {
    type: "checkbox",
    checked: meanings,
    "data-key": "meanings",
    onchange: () => view({ meanings: meanings ? "off" : "on" }),
  });
  const offer = ([label, [format, ending]]) =>
    button(".small", label, save(turn, format, `derivation.${ending}`), { "aria-label": `Download ${label}` });
  const entries = words.map((word) => [el("b", { lang }, word.text), category(word.category), el("code", formula(word.meaning))]);
  return [
    el("div.toolbar", el("label", toggle, " Meanings"), el("span.label.wide", "Download"), Object.entries(FILES).map(offer)),
    live(derivation, { lang, meanings }, (step) => view({ tab: "steps", step })),
    el("p.hint", origin(turn.found) ?? "Choose a step of the proof to see its reductions."),
    section("Logical form", el("pre", formula(readings.find((reading) => reading.taken).lf))),
    !meanings && section("Words", table(["Word", "Category", "Meaning"], entries)),
    failed,
  ];
}

function origin({ derivation, taught, stands_alone }) {
  if (derivation.children.length) return null;
  if (taught) return "This question was not parsed: it is read like an example that was taught.";
  return stands_alone ? null : "This follow-up was not parsed: it changes one part of the form before it.";
}

function piecesPart({ pieces, lang }) {
  const draw = ({ text, role, derivation }) =>
    derivation
      ? proof(derivation, { lang, meanings: false })
      : el(`div.fault.${role}`, el("div.word", { lang }, text), el("div", FAULTS[role]));
  const parsed = pieces.filter((piece) => piece.derivation);
  const rows = parsed.map(({ text, derivation }) => [
    el("b", { lang }, text),
    category(derivation.category),
    el("code", formula(derivation.meaning)),
  ]);
  return [
    section("The largest pieces that parse", framed(() => pieces.map(draw))),
    parsed.length === 1 && pieces.every(({ role }) => role === "parsed" || role === "skipped") &&
      el("p.hint", "The words make one phrase, but it is not a question that can be answered."),
    rows.length > 0 && table(["Piece", "Category", "Meaning"], rows),
  ];
}

export function stepsPanel({ found: { derivation, steps, lang } }) {
  if (!derivation) return el("p.hint", "This question has no derivation to step through.");
  const all = nodes(derivation);
  const [last, at] = [steps.length - 1, Math.min(state.step, steps.length - 1)];
  const { action, stack, reductions, settled } = steps[at];
  const go = (step) => view({ step: Math.max(0, Math.min(last, step)) });
  const move = (label, name, step, key) =>
    button("", label, () => go(step), { "aria-label": name, "aria-disabled": step < 0 || step > last, "data-key": key });
  const keys = (event) => {
    const step = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    go(step);
  };
  const words = (node) => nodes(node).map((part) => part.text).filter(Boolean).join(" ");
  const item = (n) => el("li", category(all[n].category), el("span", { lang }, words(all[n])));
  const unread = all.slice(at + 1).filter((node) => node.text);
  const [verb] = action.split(" ");
  const detail = verb === "FINISH" ? "settle scope" : all[at].text ? `“${all[at].text}”` : ruleName(all[at]);
  const reduction = ([before, redex, after], n) =>
    el("li", el("span.arrow", n ? "→β" : ""), el("code", formula(before), redex && el("mark", formula(redex)), formula(after)));
  return [
    el(
      "div.toolbar.stepper",
      { onkeydown: keys },
      move("←", "Previous step", at - 1, "back"),
      move("→", "Next step", at + 1, "next"),
      el("p", { "aria-live": "polite" }, el("b", verb), " ", detail),
      el("span.label", `Step ${at + 1} of ${steps.length}`),
    ),
    live(derivation, { lang, meanings: false, upTo: at, marked: at }, go, true),
    section("Stack", el("ol.stack", stack.map(item), unread.length > 0 && el("li.unread", el("span", "to read"), el("span", { lang }, unread.map(words).join(" "))))),
    section(
      reductions.length > 1 ? "Beta reductions" : "Meaning",
      el("ol.reductions", reductions.map(reduction), settled && el("li", el("span.arrow", "⇒"), el("code", formula(settled)))),
    ),
  ];
}
