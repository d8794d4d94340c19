// The log. A line with a roll opens into its dice and named modifiers.

const TONES = { deed: "deed", harm: "grave", setback: "grave", slip: "slip" };

function drawSum({ label, dice, faces, modifiers, total }) {
  return h("table", { class: "sum" }, h("caption", {}, label),
    faces?.length > 0 && h("tr", {}, h("td", {}, faces.map((face) => h("span", { class: "die" }, face))), h("td", { colspan: 2 }, dice)),
    modifiers.map(([value, name, rule, lost]) => h("tr", { class: lost ? "lost" : null },
      h("td", {}, signed(lost || value)), h("td", {}, words(name), lost ? " (does not stack)" : ""), h("td", { class: "rule" }, rule))),
    total != null && h("tr", { class: "total" }, h("td", {}, total), h("td", { colspan: 2 }, "in all")));
}

function drawLine(line) {
  if (line.story === "heading") return h("h3", {}, line.text);
  if (line.story === "turn") return h("h4", {}, `${line.text}'s turn`);
  const text = [line.text, line.rule && [" ", h("span", { class: "rule" }, line.rule)]];
  const tone = line.path ? "deed" : TONES[line.tone] ?? "";
  if (!line.sums) return h("p", { class: tone }, text);
  return h("details", { class: tone, ontoggle: (event) => event.target.scrollIntoView({ block: "nearest" }) }, h("summary", {}, text), h("div", { class: "sums" }, line.sums.map(drawSum)));
}

const LOG_WINDOW = 40;

/** Draws the latest of `steps` up to `current`, so that a long fight costs no more than a short. */
function showLog(element, steps, current, onSeek) {
  const first = Math.max(0, current - LOG_WINDOW);
  show(element,
    first > 0 && onSeek && button("Earlier…", () => onSeek(first - 1), { class: "quiet" }),
    steps.slice(first, current + 1).map((step, offset) => h("div", { class: `step ${first + offset === current ? "current" : ""}` },
      onSeek && step.lines.length > 0 && h("a", { href: `#step=${first + offset}`, title: "Link to this step" }, first + offset),
      step.lines.map(drawLine))));
  const latest = element.lastElementChild;
  // A long step is shown from its start.
  if (latest) element.scrollTop = Math.min(element.scrollHeight, latest.offsetTop - 8);
}
