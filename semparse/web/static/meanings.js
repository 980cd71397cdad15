// The panels about what a question means: its form, its rivals, its rows' proofs, its translations.

import { accept, forget, reporting, revise, view } from "./actions.js";
import { button, copy, el, later, percent, section, table } from "./dom.js";
import { formula } from "./proofs.js";
import { post, request, state } from "./state.js";
import { mark, scale } from "./tables.js";
import { lessonForm } from "./words.js";

const SCORERS = {
  weights: "The lexicon's own weights, and longer names",
  attachment: "Phrases attach to what is nearest",
  conjunctions: "“And” joins like things",
  namesakes: "Which of several things with one name fits",
  supertagger: "Each word's category, from its neighbours",
  senses: "Each word's sense, from the rest of the question",
  structure: "The shape of the form",
  "answer-type": "Whether the answer is of the type asked for",
  execution: "What the reading gives when it is run",
  rules: "The type-changing rules that it uses",
  linking: "How well the words match tables, columns and joins",
  continuity: "How the follow-up goes on from the turn before",
  other: "What no scorer gave, such as a follow-up's fit",
};
const KINDS = { fact: "fact", rule: "rule", test: "test", absence: "none", summary: "set", member: "item", omitted: "…" };
const NAMES = new Intl.DisplayNames(["en"], { type: "language" });

export function languageName(code) {
  try {
    return NAMES.of(code);
  } catch {
    return code; // a workspace may call a language anything
  }
}

const signed = (score) => (score < 0 ? "−" : "+") + Math.abs(score).toFixed(2);
const copyable = (text, what, content = text) =>
  el("div.copyable", el("pre", content), button(".small", "Copy", () => copy(text, what), { "aria-label": `Copy ${what}` }));

export function formPanel({ found: { answer, explanation, readings, lang } }) {
  const taken = readings.find((reading) => reading.taken);
  if (!taken) return el("p.hint", "This question has no logical form.");
  const form = section(
    "Logical form",
    copyable(taken.lf, "Form", [formula(taken.lf), explanation && el("span.type", `\n: ${explanation.type}`)]),
    el("p.hint", { lang }, taken.reading),
  );
  if (!explanation) return [form, el("p.hint", "It was not run, so there is no SQL.")];
  const { constants, rules, sql } = explanation;
  const parameters = Object.entries(answer.parameters).map(([name, value]) => `\n-- :${name} = ${JSON.stringify(value)}`);
  const typed = (line) => line.split(" : ").map((part, n) => el(n ? "code.type" : "code", part));
  return [
    form,
    constants.length > 0 && section("Types", table(["Constant", "Type"], constants.map(typed))),
    section("SQL", copyable(sql + parameters.join(""), "SQL", [sql, el("span.comment", parameters)])),
    rules.length > 0 && el("details", el("summary", `What the ontology says (${rules.length})`), el("pre", rules.join("\n"))),
  ];
}

export function readingsPanel(turn) {
  const { readings, lang, stands_alone, taught, answer } = turn.found;
  const canTeach = stands_alone && !state.about?.read_only;
  const scorers = [...new Set(readings.flatMap(({ shares }) => Object.keys(shares)))];
  const place = scale(readings.flatMap(({ shares }) => Object.values(shares)));
  const share = (shares) => (name) =>
    el("div", { title: SCORERS[name] }, el("dt", name), el("dd", signed(shares[name] ?? 0)), el("dd.track", mark(shares[name] ?? 0, place)));
  const rival = ({ reading, lf, confidence, score, shares, ignored, taken }, n) => {
    const isShown = taken && answer.status === "answered";
    return el(
      taken ? "li.rival.taken" : "li.rival",
      el("div.head", el("b", { lang }, reading), el("span.chance", { title: "Its share of the exponentiated scores" }, percent(confidence))),
      el("code", formula(lf)),
      ignored.length > 0 && el("p.declined", `Ignores: ${ignored.join(" ")}`),
      el("dl.shares", scorers.map(share(shares))),
      el(
        "div.buttons",
        !(taken && taught && !turn.asked.reading) && canTeach &&
          button("", "This is what I meant", reporting(() => accept(turn, lf)), { "data-key": `accept${n}` }),
        !isShown && button(canTeach ? ".quiet" : "", "Show its answer", () => revise(turn, { reading: lf }), { "data-key": `show${n}` }),
        el("span.label", `${isShown ? "Answered · " : ""}Score ${signed(score)}`),
      ),
    );
  };
  const question = turn.asked.question;
  const undo = state.about?.lessons.some(({ words }) => words === question)
    ? button(".link", "Forget that", reporting(() => forget(question, lang)))
    : button(".link", "See the lessons", () => view({ tab: "lexicon" }));
  return [
    taught && el("p.hint", "This question is read like an example that was taught. ", canTeach && undo),
    !stands_alone && readings.length > 1 && el("p.hint", "The reading that you choose for a follow-up holds for this conversation only."),
    readings.length ? el("ol.rivals", readings.map(rival)) : el("p.hint", "This question has no reading."),
    canTeach && section("Or say it another way", lessonForm({ words: question, lang, example: true, key: "rewording" })),
  ];
}

export function whyPanel(turn) {
  const { table: shown, lang } = turn.found;
  if (!shown?.rows.length) return el("p.hint", "This question has no rows to explain.");
  const [last, row] = [shown.rows.length - 1, Math.min(state.row, shown.rows.length - 1)];
  const move = (label, name, to) =>
    button("", label, () => view({ row: Math.max(0, Math.min(last, to)) }), { "aria-label": name, "aria-disabled": to < 0 || to > last, "data-key": name });
  const branch = (depth) => ({ kind, claim, source, reasons }) => {
    const head = [el(`span.kind.${kind}`, KINDS[kind]), el("code", formula(claim))];
    const basis = source && el(kind === "rule" || kind === "fact" ? "pre.source" : "p.source", source.replace(/\s+/g, " "));
    if (!reasons.length) return el("li", el("div.claim", head), basis);
    const below = el("ul", reasons.map(branch(depth + 1)));
    return el("li", el("details", { open: depth < 2 }, el("summary.claim", head), basis, below));
  };
  return [
    el(
      "div.toolbar.stepper",
      last > 0 && [move("←", "Previous row", row - 1), move("→", "Next row", row + 1)],
      el("p", { lang }, el("b", shown.rows[row].join(" · "))),
      el("span.label", `Row ${row + 1} of ${shown.total.toLocaleString("en")}`),
    ),
    later(async () => {
      const { reasons } = await post("why", { ...request(turn), row });
      return reasons.length ? el("ul.reasons", reasons.map(branch(0))) : el("p.hint", "The question itself names it.");
    }),
  ];
}

export function translationPanel({ found: { readings } }) {
  const taken = readings.find((reading) => reading.taken);
  if (!taken) return el("p.hint", "A question is translated through its logical form, and this one has none.");
  const said = (lang) =>
    section(languageName(lang), later(async () => {
      const { text, reason, reading, paraphrases } = await post("generate", { lf: taken.lf, lang });
      if (!text) return [el("p.hint", reason), el("p", el("span.label", "Read as"), " ", el("span", { lang }, reading))];
      const others = paraphrases.map((other) => el("li", other));
      return [el("p.translation", { lang }, text), others.length > 0 && el("details.paraphrases", el("summary", "Other wordings"), el("ul", { lang }, others))];
    }));
  return [section("Through the form", el("pre", formula(taken.lf))), state.about?.languages.map(said)];
}
