// The conversation and the view of it. All of both is in the address, so a link reproduces them.

const REMEMBERED = 50; // earlier turns that the server takes
const VIEW = { tab: "derivation", step: 0, row: 0, find: "", meanings: "auto" };

export const state = {
  turns: [], // each is {asked: {question, lang, guess, reading}, found or error}
  selected: 0,
  ...VIEW,
  about: null, // what /api/describe gave
};

export const current = () => state.turns[state.selected];

export async function post(path, body) {
  let response;
  try {
    response = await fetch(`api/${path}`, { method: "POST", body: JSON.stringify(body) });
  } catch {
    throw new Error("The server does not answer. Is semparse serve still running?");
  }
  const record = await response.json();
  if (!response.ok) throw new Error(record.reason);
  return record;
}

/** What names a turn to the server: itself, and those before it. */
export function request(turn) {
  const earlier = state.turns.slice(0, state.turns.indexOf(turn)).slice(-REMEMBERED);
  return { ...turn.asked, earlier: earlier.map(({ asked }) => asked) };
}

export function link() {
  const fields = new URLSearchParams();
  state.turns.forEach(({ asked: { question, ...options } }, n) => {
    fields.append("q", question);
    for (const [name, value] of Object.entries(options)) if (value) fields.set(name + (n + 1), value);
  });
  if (state.selected < state.turns.length - 1) fields.set("turn", state.selected + 1);
  for (const name in VIEW) if (state[name] !== VIEW[name]) fields.set(name, state[name]);
  return String(fields) && `#${fields}`;
}

export function follow(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const count = (name) => Math.max(0, parseInt(fields.get(name)) || 0);
  state.turns = fields.getAll("q").map((question, n) => {
    const [lang, guess, reading] = ["lang", "guess", "reading"].map((name) => fields.get(name + (n + 1)));
    return { asked: { question, lang, guess: guess === "true", reading } };
  });
  state.selected = Math.max(0, Math.min(count("turn") || Infinity, state.turns.length) - 1);
  for (const [name, usual] of Object.entries(VIEW)) {
    state[name] = typeof usual === "number" ? count(name) : (fields.get(name) ?? usual);
  }
}
