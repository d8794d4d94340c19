// The replay: a timeline over one film, or over two side by side.

const PLAY_PACE = 900;

function createTimeline(last, roundStarts, onChange, slips = []) {
  let step = 0, timer = null;
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step", oninput: () => jump(+slider.value) });
  const place = h("a", { class: "place", title: "Link to this step" });
  const play = button("▶", () => setPlaying(!timer), { class: "primary", "aria-label": "Play", title: "Play or pause (space)" });
  function go(target) {
    step = Math.max(0, Math.min(last, target));
    slider.value = step;
    place.textContent = `${step} / ${last}`;
    place.href = onChange(step);
  }
  function jump(target) {
    setPlaying(false);
    go(target);
  }
  function setPlaying(on) {
    clearInterval(timer);
    if (on && step === last) go(0);
    timer = on ? setInterval(() => (step < last ? go(step + 1) : setPlaying(false)), PLAY_PACE) : null;
    play.textContent = on ? "❚❚" : "▶";
    play.setAttribute("aria-label", on ? "Pause" : "Play");
  }
  const keys = {
    ArrowLeft: () => jump(step - 1), ArrowRight: () => jump(step + 1), Home: () => jump(0), End: () => jump(last),
    PageUp: () => jump(roundStarts.findLast((each) => each < step) ?? 0), PageDown: () => jump(roundStarts.find((each) => each > step) ?? last),
    " ": () => setPlaying(!timer),
  };
  document.onkeydown = (event) => {
    const pressesAControl = event.key === " " && event.target.closest("button, summary");
    if (!keys[event.key] || pressesAControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  };
  const control = (label, name, key) => button(label, keys[key], { "aria-label": name, title: `${name} (${key.replace("Arrow", "")})` });
  const marks = slips.map((slip) => {
    const mark = button("▼", () => jump(slip.step), { class: "slip-mark", title: slip.text, "aria-label": `Slip: ${slip.text}` });
    // The slider's thumb stops half its width short of each end.
    mark.style.left = `calc(8px + (100% - 16px) * ${slip.step / Math.max(1, last)})`;
    return mark;
  });
  const element = h("nav", { class: "timeline", "aria-label": "Timeline" },
    control("«", "Previous round", "PageUp"), control("‹", "Previous step", "ArrowLeft"), play,
    control("›", "Next step", "ArrowRight"), control("»", "Next round", "PageDown"), h("div", { class: "track" }, marks, slider), place);
  return { element, jump };
}

const hashValue = (name) => new URLSearchParams(location.hash.slice(1)).get(name);

let hashTimer;
/** Browsers limit how often the address may change, so it follows a drag only once that rests. */
function setHashSoon(hash) {
  clearTimeout(hashTimer);
  hashTimer = setTimeout(() => history.replaceState(null, "", hash), 150);
  return hash;
}

/** The panels that show one film at one step. Picking a combatant calls `onPick`. */
function createStage(film, onPick, onSeek) {
  const map = createMap(), status = h("p", { class: "status", "aria-live": "polite" });
  const order = h("div"), sheet = h("div"), log = h("div", { class: "log", tabindex: 0 });
  function update(step, picked) {
    const { view } = film, lines = film.steps[film.seek(step)].lines;
    const involved = lines.find((line) => line.kind === "damaged")?.target ?? lines.find((line) => line.actor)?.actor;
    const selected = [picked, film.position ? involved : null, view.turn, view.order[0], Object.keys(view.combatants)[0]].find((id) => id && Object.hasOwn(view.combatants, id));
    status.textContent = statusOf(view) + (step > film.position ? ` (its last step was ${film.position})` : "");
    map.update(view, { lines, before: film.positionsBefore(), selected, onPick });
    show(order, drawOrder(view, selected, onPick));
    show(sheet, drawSheet(view.combatants[selected]));
    showLog(log, film.steps, film.position, onSeek);
    return selected;
  }
  return { status, order, map: map.element, sheet, log, update };
}

function replayPage(data) {
  const film = createFilm(data.film), seek = (step) => timeline.jump(step);
  let picked = null;
  const stage = createStage(film, (id) => { picked = id === picked ? null : id; redraw(film.position); }, seek);
  const chart = createChart(film.rounds, seek);
  function redraw(step) {
    const selected = stage.update(step, picked);
    chart?.update(step, selected);
    return setHashSoon(`#step=${step}`);
  }
  const slips = film.steps.flatMap(({ lines }, step) => lines.filter((line) => line.tone === "slip").map(({ text }) => ({ step, text })));
  const timeline = createTimeline(film.steps.length - 1, film.rounds.map((round) => round.step), redraw, slips);
  show(document.body, hatching(),
    masthead(data.title, [data.viewer && h("span", { class: "seat" }, `as ${data.viewer} saw it`), stage.status]),
    h("main", { class: "fight" },
      h("div", { class: "column" }, h("section", { class: "card field", "aria-label": "Map" }, stage.order, stage.map), timeline.element,
        slips.length > 0 && card("slips", count(slips.length, "slip"), h("ol", {}, slips.map(({ step, text }) => h("li", {}, h("a", { href: `#step=${step}` }, text))))),
        chart && card("trend", "Health by round", chart.element)),
      h("div", { class: "column" }, card("sheet", "Combatant", stage.sheet), card("story", "Log", stage.log))));
  onhashchange = () => seek(Number(hashValue("step")) || 0);
  onhashchange();
  window.vambrace = { view: film.view, seek };
}
