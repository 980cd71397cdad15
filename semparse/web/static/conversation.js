// The turns of the conversation: each question with its answer, or its refusal.

import { accept, ask, reporting, revise, save, view } from "./actions.js";
import { answerTable } from "./tables.js";
import { button, el, percent } from "./dom.js";
import { state } from "./state.js";
import { lessonForm } from "./words.js";

const OF_DATA = "Each answer comes with how the question was read. A follow-up such as “which of them is the largest?” builds on it.";
const OF_DOCUMENTS = "This workspace holds documents. The answer is the sentence in them that fits best, with its source.";

export function card(turn, number) {
  const select = () => state.selected !== number && view({ selected: number });
  const lang = turn.found?.lang;
  const title = button(".asked", turn.asked.question, select, { lang, "data-key": `turn${number}` });
  const body = turn.found
    ? outcome(turn, number)
    : el(turn.error ? "p.error" : "p.hint.waiting", turn.error ?? "Working…");
  return el("article.turn", { onclick: select }, el("h2", title), body);
}

function outcome(turn, number) {
  const { answer, lang } = turn.found;
  const body = { answered, passage }[answer.status] ?? refusal;
  const notes = [...answer.notes];
  if (answer.ignored.length) notes.unshift(`Ignored: ${answer.ignored.join(" ")}`);
  return [
    body(turn, number),
    notes.length > 0 && el("ul.notes", { lang }, notes.map((note) => el("li", note))),
    options("Did you mean", lang, answer.suggestions, (question) => [question, { question }]),
    options("Could also be", lang, answer.alternatives, ({ reading, lf }) => [reading, { reading: lf }]),
    turn.asked.reading && choice(turn),
  ];

  function options(title, lang, list, each) {
    const link = ([text, changes]) => button(".link", text, () => revise(turn, changes), { lang });
    return list.length > 0 && el("div.options", el("span.label", title), list.map(each).map(link));
  }
}

function answered(turn, number) {
  const { answer, table, lang } = turn.found;
  const why = (row) => view({ selected: number, tab: "why", row });
  const size = table.total === 1 ? "1 row" : `${table.total.toLocaleString("en")} rows`;
  const cut = table.total > table.rows.length && `the first ${table.rows.length.toLocaleString("en")} shown`;
  const sure = turn.asked.reading ? "your reading" : `confidence ${percent(answer.confidence)}`;
  const csv = button(".link", "CSV", save(turn, "csv", "answer.csv"), { "aria-label": "Download the rows as CSV" });
  const facts = [size, cut, sure, `${answer.ms.toFixed(answer.ms < 10 ? 1 : 0)} ms`];
  return [
    el("p.reading", el("span.label", "Read as"), " ", el("span", { lang }, answer.reading)),
    answerTable(table, lang, why),
    el("p.facts", facts.filter(Boolean).join(" · "), table.total > 1 && csv),
  ];
}

function passage({ found: { answer, lang } }) {
  const quotation = ({ sentence, text, source, heading }) => {
    const at = text.indexOf(sentence);
    const context = at < 0 ? text : [text.slice(0, at), el("mark", sentence), text.slice(at + sentence.length)];
    const caption = el("figcaption", [source, heading].filter(Boolean).join(" · "));
    const more = text !== sentence && el("details", el("summary", "In context"), el("p", { lang }, context));
    return el("figure.passage", el("blockquote", { lang }, sentence), caption, more);
  };
  const [best, ...others] = answer.passages.map(quotation);
  return [
    el("p.reading.label", "A passage, not a database answer"),
    best,
    others.length > 0 && el("details", el("summary", `Other passages (${others.length})`), others),
  ];
}

function refusal(turn, number) {
  const { answer, lang, pieces, readings } = turn.found;
  const unknown = pieces.find((piece) => piece.role === "unknown");
  const inspect = (tab) => () => view({ selected: number, tab });
  const canTeach = !state.about?.read_only && unknown && !answer.suggestions.length;
  return [
    el("p.declined", el("span.label", "Declined"), " ", el("span", { lang }, answer.reason)),
    canTeach && lessonForm({ words: unknown.text, lang, key: `lesson${number}` }),
    el(
      "div.buttons",
      !turn.asked.guess && (unknown || readings.length > 0) && button("", "Guess anyway", () => revise(turn, { guess: true })),
      readings.length > 0 && button("", "Choose a reading", inspect("readings")),
    ),
  ];
}

function choice(turn) {
  const canTeach = turn.found.stands_alone && !state.about?.read_only;
  return el(
    "div.buttons",
    canTeach && button("", "Remember this reading", reporting(() => accept(turn, turn.asked.reading))),
    button(".quiet", "Back to the first reading", () => revise(turn, { reading: null })),
  );
}

export function welcome() {
  const examples = state.about?.examples ?? [];
  const chip = (question) => el("li", button(".example", question, () => ask(question), { lang: state.about.lang }));
  return el(
    "div.welcome",
    el("h2", "Ask in plain language"),
    el("p", state.about?.languages.length === 0 ? OF_DOCUMENTS : OF_DATA),
    el("ul", examples.map(chip)),
  );
}
