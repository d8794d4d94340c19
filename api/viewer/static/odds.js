"use strict";
// Builds elements. Text only ever becomes a text node, so no name can be read as markup.

const SVG = "http://www.w3.org/2000/svg";

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((each) => each || each === 0);
const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const s = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);
const show = (element, ...children) => element.replaceChildren(...present(children));
const card = (name, title, ...children) =>
  h("section", { class: `card ${name}`, "aria-label": title }, h("h2", {}, title), children);
const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

const words = (name) => String(name).replace(/[-_]/g, " ");
const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

function masthead(title, note) {
  const root = document.documentElement;
  const flip = () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
  };
  return h("header", {}, h("h1", {}, title), note,
    button("◐", flip, { class: "theme", "aria-label": "Switch between light and dark", title: "Light or dark" }));
}

// A simulation's distributions, and its paired differences.

const MEASURES = { rounds: "Rounds", deaths: "Deaths", injuries: "Injuries", broken_armor: "Broken armor" };
const MOST_BARS = 24;

const percent = (part) => `${(part * 100).toFixed(1)}%`;
const decimal = (number) => number.toFixed(2);
const withSign = (spell) => (number) => (number < 0 ? "−" : "+") + spell(Math.abs(number));
const spellEstimate = ({ value, low, high }, spell) => spell(value) + (low == null ? "" : ` (${spell(low)} to ${spell(high)})`);

/** A value and its interval on a scale from `least` to `most`, with 0 marked. */
function drawInterval(label, estimate, [least, most], spell, kind) {
  const x = (value) => `${2 + ((value - least) / (most - least)) * 96}%`;
  const { value, low = value, high = value } = estimate, clear = least < 0 && (low > 0 || high < 0);
  return h("div", { class: `interval ${kind}` }, h("span", {}, label), h("b", {}, spellEstimate(estimate, spell), clear && " *"),
    s("svg", { height: 16, "aria-hidden": true },
      s("line", { class: "axis", x1: "2%", x2: "98%", y1: 8, y2: 8 }), s("line", { class: "zero", x1: x(0), x2: x(0), y1: 0, y2: 16 }),
      s("line", { class: "span", x1: x(low ?? value), x2: x(high ?? value), y1: 8, y2: 8 }), s("circle", { cx: x(value), cy: 8, r: 5 })));
}

function drawHistogram(title, series, fights) {
  const [width, height, left, top, bottom] = [420, 160, 36, 10, 22];
  const values = series.flatMap((each) => each.bars.map((bar) => bar.value));
  const least = Math.min(...values), bin = Math.ceil((Math.max(...values) - least + 1) / MOST_BARS);
  const slots = Math.floor((Math.max(...values) - least) / bin) + 1, slot = (width - left) / Math.max(slots, 4);
  const shares = series.map(({ bars }) => {
    const binned = Array(slots).fill(0);
    for (const bar of bars) binned[Math.floor((bar.value - least) / bin)] += bar.fights / fights;
    return binned;
  });
  const peak = Math.ceil(Math.max(...shares.flat()) * 10) / 10, y = (part) => top + (1 - part / peak) * (height - top - bottom);
  const name = (index) => (bin > 1 ? `${least + index * bin} to ${least + (index + 1) * bin - 1}` : least + index);
  const thickness = (slot * 0.8) / series.length, every = Math.ceil(slots / (bin > 1 ? 8 : 14));
  return s("svg", { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title },
    [0, peak / 2, peak].map((part) => [s("path", { class: "axis", d: `M${left} ${y(part)}H${width}` }),
      s("text", { x: left - 5, y: y(part) + 3, "text-anchor": "end" }, `${Math.round(part * 100)}%`)]),
    shares.map((binned, which) => binned.map((part, index) => part > 0 && s("rect", {
      class: `column-bar ${series[which].kind}`, x: left + slot * (index + 0.1) + thickness * which, y: y(part), width: thickness * 0.9, height: y(0) - y(part),
    }, s("title", {}, `${name(index)}: ${percent(part)}`)))),
    shares[0].map((_, index) => index % every === 0 && s("text", { x: left + slot * (index + 0.5), y: height - 7, "text-anchor": "middle" }, least + index * bin)));
}

const outcomes = (odds) => [...Object.entries(odds.wins).map(([side, won]) => [`${side} wins`, won.rate]), ["Draw", odds.draws.rate]];

/** A measure that is 0 in every fight has nothing to chart. */
const measuresIn = (results) => Object.entries(MEASURES).filter(([key]) => results.some((each) => each[key].histogram.some((bar) => bar.value)));

function differencesOf(difference, fights) {
  const reach = Math.max(0.05, ...outcomes(difference).flatMap(([, rate]) => [-rate.low, rate.high]));
  return [
    h("h2", {}, "Paired differences: these rules less the others. * marks an interval that excludes 0"),
    h("div", { class: "panels" },
      card("wins", "Difference in wins", outcomes(difference).map(([label, rate]) => drawInterval(label, rate, [-reach, reach], withSign(percent), "gap"))),
      measuresIn([difference]).map(([key, title]) => {
        const { mean, histogram } = difference[key], most = Math.max(0.1, -mean.low, mean.high);
        return card(key, `Difference in ${title}`, drawInterval("Mean", mean, [-most, most], withSign(decimal), "gap"),
          drawHistogram(`Difference in ${title}`, [{ bars: histogram, kind: "gap" }], fights));
      })),
  ];
}

function oddsPage({ title, against, changes, simulation }) {
  const rulesets = [{ kind: "own", label: "These rules", odds: simulation.odds }];
  if (simulation.against) rulesets.push({ kind: "other", label: against, odds: simulation.against });
  const several = rulesets.length > 1;
  show(document.body,
    masthead(title, h("span", { class: "seat" }, `${count(simulation.fights, "fight")}, seed ${simulation.seed}; ${simulation.confidence * 100}% intervals`)),
    h("main", { class: "report" },
      changes.map((line) => h("p", {}, line)),
      h("p", {}, several && rulesets.map(({ kind, label }) => h("span", { class: `key ${kind}` }, label)), h("small", {}, simulation.note)),
      h("div", { class: "panels" },
        card("wins", "Wins", outcomes(simulation.odds).map((_, row) => rulesets.map(({ kind, label, odds }) => {
          const [outcome, rate] = outcomes(odds)[row];
          return drawInterval(kind === "own" ? outcome : `under ${label}`, rate, [0, 1], percent, kind);
        }))),
        measuresIn(rulesets.map(({ odds }) => odds)).map(([key, name]) => card(key, `${name} in a fight`,
          rulesets.map(({ kind, label, odds }) => h("p", { class: "pool" }, h("span", { class: several ? `key ${kind}` : null }, several ? label : "Mean"),
            h("b", {}, spellEstimate(odds[key].mean, decimal)))),
          drawHistogram(name, rulesets.map(({ kind, odds }) => ({ kind, bars: odds[key].histogram })), simulation.fights)))),
      simulation.difference && differencesOf(simulation.difference, simulation.fights)));
}

oddsPage(JSON.parse(document.getElementById("data").textContent));
