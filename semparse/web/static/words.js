// The vocabulary: what the data holds, the lexicon search, and teaching.

import { forget, reporting, teach, view } from "./actions.js";
import { $, button, el, fill, later, section, table } from "./dom.js";
import { category, formula } from "./proofs.js";
import { current, post, state } from "./state.js";

const PAUSE = 150; // milliseconds without a key, before a search

/** With `words`, only their meaning is asked for. */
export function lessonForm({ words, lang, example = false, key }) {
  const field = (label, placeholder) =>
    el("input", { "aria-label": label, placeholder, required: true, "data-key": `${key} ${label}` });
  const said = words === undefined && field("Words", "a word or a phrase");
  const means = field("Meaning", example ? "a plainer wording, or a form" : "known words");
  const problem = el("p.error", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await teach({ words: words ?? said.value, means: means.value, example, lang });
    } catch (error) {
      fill(problem, error.message);
    }
  };
  const subject = example ? null : [said || el("b", { lang }, words), el("span", "means")];
  return el("form.lesson", { onsubmit, autocomplete: "off" }, subject, means, el("button", "Teach"), problem);
}

export function lexiconPanel() {
  const lang = $("lang").value || null;
  const results = el("div");
  const search = () => fill(results, state.find.trim() && later(() => senses(state.find, lang)));
  let waiting;
  const oninput = ({ target }) => {
    view({ find: target.value }, false);
    clearTimeout(waiting);
    waiting = setTimeout(search, PAUSE);
  };
  const placeholder = "A word, a name or a constant";
  const box = el("input.search", { type: "search", value: state.find, placeholder, oninput, "aria-label": "Search the lexicon", "data-key": "find" });
  search();
  if (!state.about || state.about.read_only) return [box, results];
  const lesson = ({ words, means, lang }) =>
    el("li", el("span", { lang }, el("b", words), " means ", means), button(".small", "Forget", reporting(() => forget(words, lang)), { "aria-label": `Forget ${words}` }));
  const form = lessonForm({ lang: lang ?? current()?.found?.lang, key: "lesson" });
  return [box, results, section("Teach a synonym or a definition", form, el("ul.lessons", state.about.lessons.map(lesson)))];
}

async function senses(text, lang) {
  const found = (await post("lexicon", { text, lang })).senses;
  if (!found.length) return el("p.hint", "The lexicon has nothing like that.");
  const row = ({ words, category: name, meaning, weight }, n) => [
    words !== found[n - 1]?.words && el("b", words),
    category(name),
    meaning ? el("code", formula(meaning)) : el("span.hint", "passed over"),
    weight ? String(Number(weight.toFixed(2))) : "",
  ];
  return table(["Words", "Category", "Meaning", "Weight"], found.map(row), ".senses");
}

export function dataPanel() {
  if (!state.about) return el("p.hint.waiting", "Working…");
  const { things, notes, lang } = state.about;
  if (!things.length) return el("p.hint", "There are no tables or labelled types to describe.");
  const attribute = ({ label, kind, samples }) => {
    const isAmount = (value) => typeof value === "number" && kind !== "id" && kind !== "year";
    const text = (value) => (isAmount(value) ? value.toLocaleString("en", { maximumFractionDigits: 2 }) : value);
    return el("div", el("dt", label), el("dd", samples.map(text).join(" · ")));
  };
  const thing = ({ plural, count, attributes, links }) =>
    el(
      "section.thing",
      el("h2", plural, count !== null && el("span.label", count.toLocaleString("en"))),
      el("dl", attributes.map(attribute)),
      links.length > 0 && el("p.hint", links.join(" · ")),
    );
  return [notes.length > 0 && el("ul.notes", notes.map((note) => el("li", note))), el("div.things", { lang }, things.map(thing))];
}
