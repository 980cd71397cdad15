// An answer as a table, with bars in it or a line above it where the server found that they suit.

import { el } from "./dom.js";

export function answerTable(table, lang, why) {
  if (!table.total) return el("p.none", "Nothing matches.");
  const bars = table.chart?.kind === "bars" && scale(table.chart.values);
  const cell = (tag) => (text, n) => el(tag + (table.numeric[n] ? ".number" : ""), text);
  const row = (cells, n) =>
    el("tr", { tabindex: n ? -1 : 0 }, cells.map(cell("td")), bars && bar(table.chart.values[n], bars));
  const body = el("tbody", { onclick: pick, onkeydown: move }, table.rows.map(row));
  const head = el("thead", el("tr", table.headings.map(cell("th")), bars && el("td.bar")));
  const isLone = table.total === 1 && table.headings.length <= 2;
  const grid = el(`table.answer${isLone ? ".lone" : ""}`, { lang, title: "Choose a row to see why it is there" }, head, body);
  return [table.chart?.kind === "line" && line(table), el("div.scroll.rows", grid)];

  function pick(event) {
    const chosen = event.target.closest("tr");
    if (chosen && getSelection().isCollapsed) why(chosen.sectionRowIndex);
  }

  function move(event) {
    const from = event.target;
    const to = {
      ArrowDown: from.nextElementSibling,
      ArrowUp: from.previousElementSibling,
      Home: body.firstElementChild,
      End: body.lastElementChild,
    }[event.key];
    if (event.key === "Enter") why(from.sectionRowIndex);
    if (!to) return;
    event.preventDefault();
    [from.tabIndex, to.tabIndex] = [-1, 0];
    to.focus();
  }
}

/** From a value to its place between 0 and 1. Zero is always in the range. */
export function scale(values) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return (value) => (value - low) / (high - low || 1);
}

export function mark(value, place) {
  const [from, to] = [place(0), place(value)].sort((a, b) => a - b);
  const style = { marginLeft: `${from * 100}%`, width: `${(to - from) * 100}%` };
  return el(value < 0 ? "span.mark.below" : "span.mark", { style });
}

const bar = (value, place) => el("td.bar", { "aria-hidden": true }, value !== null && mark(value, place));

/** 2024, 2024-Q2, 2024-04 or 2024-04-01 as a number of years, so that a gap in the data shows. */
function years(period) {
  const [year, part = "1", day = 1] = period.split("-");
  return Number(year) + (part[0] === "Q" ? (part[1] - 1) / 4 : (part - 1) / 12 + (day - 1) / 372);
}

function line({ headings, rows, chart: { values, column } }) {
  const [width, height, top, bottom, side] = [400, 150, 22, 22, 8];
  const place = scale(values);
  const times = rows.map(([period]) => years(period));
  const x = (n) => side + ((times[n] - times[0]) * (width - 2 * side)) / (times.at(-1) - times[0]);
  const y = (value) => height - bottom - place(value) * (height - top - bottom);
  const known = [...values.keys()].filter((n) => values[n] !== null);
  const peak = known.reduce((best, n) => (Math.abs(values[n]) > Math.abs(values[best]) ? n : best));
  const label = (text, n, at) => {
    const anchor = x(n) < width / 5 ? "start" : x(n) > (4 * width) / 5 ? "end" : "middle";
    return el("svg:text", { x: x(n), y: at, "text-anchor": anchor }, text);
  };
  const dot = (n) => el("svg:circle", { cx: x(n), cy: y(values[n]), r: known.length > 40 ? 1.2 : 3 }, el("svg:title", rows[n].join(": ")));
  return el(
    "svg:svg.line",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${headings[column]} by ${headings[0]}` },
    el("svg:path.axis", { d: `M0 ${y(0)}H${width}` }),
    el("svg:polyline", { points: known.map((n) => `${x(n)},${y(values[n])}`).join(" ") }),
    known.map(dot),
    label(rows[peak][column], peak, y(values[peak]) - 8),
    [0, rows.length - 1].map((n) => label(rows[n][0], n, height - 5)),
  );
}
