// All that changes the state. Each change ends in a "change" event, on which the page is redrawn.

import { download, notify } from "./dom.js";
import { follow, link, post, request, state } from "./state.js";

export const events = new EventTarget();
let queue = Promise.resolve();

function changed(detail = {}) {
  events.dispatchEvent(new CustomEvent("change", { detail }));
}

/** Changes the view, and the address with it. */
export function view(changes, redraw = true) {
  if ("selected" in changes && changes.selected !== state.selected) state.step = state.row = 0;
  Object.assign(state, changes);
  history.replaceState(null, "", link() || location.pathname);
  if (redraw) changed();
}

/** Asks a turn and all that follow it, one after the other. */
function answer(first) {
  for (const turn of state.turns.slice(first)) {
    queue = queue.then(async () => {
      if (!state.turns.includes(turn)) return;
      try {
        Object.assign(turn, { found: await post("inspect", request(turn)), error: null });
      } catch (error) {
        Object.assign(turn, { found: null, error: error.message });
      }
      turn.card = null;
      changed({ answered: turn });
    });
  }
  return queue;
}

export function ask(question, lang = null) {
  history.pushState(null, "", location.href);
  state.turns.push({ asked: { question, lang } });
  view({ selected: state.turns.length - 1 });
  return answer(state.selected);
}

/** Asks a turn again in another way: respelled, by a guess, or with another reading. */
export function revise(turn, changes) {
  turn.asked = { ...turn.asked, ...changes };
  view({ selected: state.turns.indexOf(turn), step: 0, row: 0 });
  return answer(state.selected);
}

export function open(hash) {
  follow(hash);
  changed();
  return answer(0);
}

export function reset() {
  history.pushState(null, "", location.pathname);
  return open("");
}

export async function describe(lang = null) {
  state.about = await post("describe", { lang });
  changed({ described: true });
}

/** A lesson may change any answer, so the conversation is asked again. */
async function taught(message) {
  notify(message);
  await answer(0);
  await describe(state.about?.lang);
}

export async function teach(lesson) {
  const { reading } = await post("teach", lesson);
  await taught(`“${lesson.words}” now means: ${reading}`);
}

export async function forget(words, lang) {
  await post("forget", { words, lang });
  await taught(`Forgot “${words}”.`);
}

/** Takes a reading as the right one. That of a follow-up holds for this conversation only. */
export async function accept(turn, lf) {
  if (!turn.found.stands_alone || state.about?.read_only) return revise(turn, { reading: lf });
  const { reading } = await post("accept", { ...request(turn), reading: lf });
  turn.asked = { ...turn.asked, reading: null };
  view({ step: 0, row: 0 }, false);
  await taught(`Remembered: ${reading}`);
}

/** For a button: a failure is shown, and not lost. */
export const reporting = (action) => () => action().catch((error) => notify(error.message, true));

/** For a button: downloads a turn's derivation, or its rows. */
export const save = (turn, format, name) =>
  reporting(async () => {
    const record = await post("export", { ...request(turn), format });
    const mark = format === "csv" ? "\ufeff" : ""; // by which a spreadsheet knows UTF-8
    download(name, format === "json" ? JSON.stringify(record) : mark + record.text);
  });
