// The body figure. It faces the reader, so its right arm is on the left.

const box = (x, y, w, h, r = 6) =>
  ({ d: `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} -${r} ${r}h${2 * r - w}q-${r} 0 -${r} -${r}v${2 * r - h}q0 -${r} ${r} -${r}z`, x: x + w / 2, y: y + h / 2 });

const FIGURES = [
  { viewBox: "0 0 110 200", parts: {
    head: box(39, 2, 32, 36, 15), face: box(45, 22, 20, 12, 5), "right-eye": box(45, 12, 8, 7, 3), "left-eye": box(57, 12, 8, 7, 3),
    throat: box(48, 40, 14, 7, 3), torso: box(32, 49, 46, 56, 9), groin: box(38, 107, 34, 11, 5),
    "right-arm": box(12, 51, 17, 56, 8), "left-arm": box(81, 51, 17, 56, 8), "right-hand": box(12, 109, 16, 16, 7), "left-hand": box(82, 109, 16, 16, 7),
    "right-leg": box(33, 120, 20, 62, 9), "left-leg": box(57, 120, 20, 62, 9), "right-foot": box(27, 184, 26, 12, 5), "left-foot": box(57, 184, 26, 12, 5) } },
  { viewBox: "0 0 110 200", parts: {
    head: box(38, 6, 34, 40, 15), "left-eye": box(44, 16, 8, 7, 3), "right-eye": box(58, 16, 8, 7, 3), throat: box(45, 48, 20, 10, 4),
    torso: box(32, 60, 46, 112, 20), "left-foreleg": box(12, 54, 17, 48, 8), "right-foreleg": box(81, 54, 17, 48, 8),
    "left-hindleg": box(12, 136, 17, 52, 8), "right-hindleg": box(81, 136, 17, 52, 8) } },
  { viewBox: "0 0 110 200", parts: { head: box(35, 6, 40, 42, 18), torso: box(40, 51, 30, 143, 14) } },
  { viewBox: "0 0 110 200", parts: {
    engine: box(24, 8, 62, 36, 12), cabin: box(24, 47, 62, 40, 5), hull: box(14, 90, 82, 70, 6), drive: box(8, 163, 94, 28, 13) } },
];

/** A body plan that we have no drawing for is a stack of blocks. */
function blocks(names) {
  const rows = Math.ceil(names.length / 3), height = Math.min(34, 196 / rows);
  const at = (index) => box(4 + (index % 3) * 35, 2 + Math.floor(index / 3) * height, 32, height - 2, 2);
  return { viewBox: "0 0 110 200", parts: Object.fromEntries(names.map((name, index) => [name, at(index)])) };
}

const isIdle = ({ key, maximum }, entry) => (maximum ? entry[key] === entry[maximum] : !entry[key]);

/** What is worth saying of a limb's or a piece of gear's values. */
const notesOn = (entry) => legend.labels.filter((label) => label.note && label.key in entry && (label.always || !isIdle(label, entry)))
  .flatMap((label) => [entry[label.key]].flat().map((value) => {
    const most = entry[label.maximum], note = label.note.replace("{value}", () => typeof value === "string" ? words(value) : value).replace("{max}", most);
    if (label.gauge && label.maximum) return `${value}/${most} ${label.name.toLowerCase()}`;
    return value < most && !label.note.includes("{max}") ? `${note} of ${most}` : note;
  }));

function limbState(limb) {
  if (limb.conditions.some((name) => wordingOf(name).ruined)) return "ruined";
  if (limb.conditions.length) return "hurt";
  return notesOn(limb).length ? "grazed" : "sound";
}

function drawFigure(entry) {
  const names = Object.keys(entry.limbs), worn = Object.values(entry.armor).filter((piece) => piece.worn !== false);
  const figure = FIGURES.find((each) => names.every((name) => name in each.parts) && names.length === Object.keys(each.parts).length) ?? blocks(names);
  const armored = new Set(worn.flatMap((piece) => piece.covers ?? [])), weak = new Set(worn.flatMap((piece) => legend.labels.flatMap((label) => (label.weakens && piece[label.key]) || [])));
  return s("svg", { class: "figure", viewBox: figure.viewBox, role: "img", "aria-label": `${entry.name}'s body` },
    Object.entries(figure.parts).map(([name, { d, x, y }]) => {
      const state = limbState(entry.limbs[name]);
      return s("g", { class: `part ${state} ${armored.has(name) ? "armored" : ""}`, "data-part": name },
        s("title", {}, `${words(name)}: ${entry.limbs[name].conditions.map(words).join(", ") || state}`),
        s("path", { class: "flesh", d }), s("path", { class: "marks", d }),
        state === "grazed" && s("circle", { class: "dot", cx: x, cy: y + (weak.has(name) ? 13 : name === "head" ? -13 : 0), r: 2.2 }),
        weak.has(name) && s("path", { class: "weak", d: `M${x} ${y - 7}l2 5 5 2-5 2-2 5-2-5-5-2 5-2z` }));
    }));
}
