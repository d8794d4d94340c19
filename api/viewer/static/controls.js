// The buttons of a live table. All that they offer comes from `options` and the open prompt.

const PICKED_APART = ["actor", "target", "at", "info"];
const DEGREES = ["none", "quarter", "half", "three-quarters", "nine-tenths", "total"];

function field(label, control) {
  return h("label", { class: "control" }, h("small", {}, label), control);
}

function chooser(label, choices, chosen, onchange) {
  return field(label, h("select", { name: label.toLowerCase(), onchange: (event) => onchange(event.target.value) },
    choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text))));
}

function tick(label, name, checked, onchange) {
  return h("label", { class: "tick" }, h("input", { type: "checkbox", name, checked, onchange: (event) => onchange(event.target.checked) }), " ", label);
}

/** The controls for what an option leaves to be stated where there is no map. They write to `stated`. */
function drawStated(option, view, stated) {
  const takes = (key) => option.info?.states?.includes(key), state = (key) => (value) => { stated[key] = value; };
  const degree = (label, key) => takes(key) && chooser(label, DEGREES.map((each) => [each, words(each)]), stated[key], (value) => state(key)(value === "none" ? null : value));
  const ticked = (key) => stated[key] ?? option[key] ?? (key === "targets" && option.do === "activate" ? present([option.target]) : []);
  const people = (label, key, fits) => takes(key) && h("fieldset", { class: "ticks" }, h("legend", {}, h("small", {}, label)),
    Object.entries(view.combatants).filter(([, entry]) => fits(entry)).map(([id, entry]) => tick(entry.name, `${key} ${id}`, ticked(key).includes(id),
      (on) => state(key)([...ticked(key).filter((each) => each !== id), ...(on ? [id] : [])]))));
  return [
    h("div", { class: "row" },
      takes("distance") && field("Distance (ft)", h("input", { type: "number", name: "distance", min: 0, step: 5, value: stated.distance, placeholder: option.distance ?? "in range",
        oninput: ({ target }) => state("distance")(target.value === "" ? null : target.valueAsNumber) })),
      degree("Cover", "cover"), degree("Concealment", "concealment"),
      takes("flanking") && tick("Flanking", "flanking", stated.flanking, (on) => state("flanking")(on || null)),
      takes("into_melee") && tick("Into melee", "into_melee", stated.into_melee, (on) => state("into_melee")(on || null))),
    people("Whom it catches", "targets", () => true),
    people("Who takes an attack of opportunity", "openings", (entry) => entry.side !== view.combatants[option.actor].side && !downAs(entry)),
  ];
}

function withStated(command, stated) {
  const facts = Object.fromEntries(Object.entries(stated).filter(([key, value]) => value !== null && command.info?.states?.includes(key)));
  // A feature takes one `target`, or else `targets`.
  return { ...command, ...facts, ...(facts.targets && command.do === "activate" && { target: null }) };
}

/** An option's name, without whom or where it is aimed at. */
function deedOf(option, view) {
  const spell = (value) => (Object.hasOwn(view.combatants, value) ? view.combatants[value].name : words(value));
  const details = Object.entries(option).filter(([key]) => key !== "do" && !PICKED_APART.includes(key) && !option.info?.states?.includes(key)).flatMap(([key, value]) => {
    if (typeof value === "boolean") return value ? words(key) : key === "on" ? "off" : `not ${words(key)}`;
    return (value instanceof Object && !Array.isArray(value) ? Object.keys(value) : [value].flat()).map(spell);
  });
  const name = words(option.do), notes = [...details, ...(option.at ? ["at a square"] : [])];
  return name[0].toUpperCase() + name.slice(1) + (notes.length ? `: ${notes.join(", ")}` : "");
}

function forecastOf(info = {}) {
  const cost = Object.entries(info.cost ?? {}).map(([action, number]) => `${number} ${action}`).join(" + ");
  return present([
    "bonus" in info && `${info.dice} ${signed(info.bonus)}`, "odds" in info && `${Math.round(info.odds * 100)}% to hit`,
    info.distance && `${info.distance} ft`, info.cover && `${words(info.cover)} cover`, cost ? `costs ${cost}` : "free",
  ]).join(" · ");
}

function drawPrompt(prompt, view, send) {
  const answer = (choice) => send({ do: "answer", choice, prompt: prompt.id });
  const nameOf = (id) => view.combatants[id]?.name;
  const about = present([nameOf(prompt.subject), Object.entries(prompt.details).map(([key, value]) => `${words(key)} ${words(value)}`)]);
  const spell = (choice) => (choice === true ? "Yes" : choice === false ? "No" : words(choice));
  const faces = prompt.kind === "roll" ? prompt.details.sides.split(" ").map((die) => field(`d${die}`, h("input", { type: "number", min: 1, max: die }))) : [];
  return h("div", { class: "prompt", role: "alert" },
    h("p", {}, h("b", {}, `${nameOf(prompt.combatant) ?? "GM"}: ${words(prompt.kind)}?`), " ", h("small", {}, about.join(" · "))),
    h("div", { class: "row" }, faces,
      faces.length > 0 && button("Use these faces", () => answer(faces.map((each) => each.lastChild.valueAsNumber)), { class: "primary" }),
      prompt.options.map((choice) => button(spell(choice), () => answer(choice), { class: !faces.length && choice === prompt.default ? "primary" : null }))));
}

/** Keeps what the user has picked, and draws what can be picked next. */
function createComposer(send, redraw) {
  let wishes = {}, stated = {}, statedOf;
  const picks = {};
  const pick = (key) => (value) => { wishes[key] = value; redraw(); };
  const keep = (key, allowed, otherwise = allowed[0]) => (picks[key] = allowed.includes(wishes[key]) ? wishes[key] : otherwise);

  function squaresWithin(view, [x, y], feet) {
    const reach = Math.floor(feet / 5), squares = [];
    for (let row = Math.max(0, y - reach); row <= Math.min(view.map.height - 1, y + reach); row++)
      for (let column = Math.max(0, x - reach); column <= Math.min(view.map.width - 1, x + reach); column++) squares.push([column, row]);
    return squares;
  }

  function moveSquares(moves, view) {
    const listed = moves.filter((move) => (move.gait ?? "walk") === picks.gait), first = listed[0];
    const reach = first?.info.reach > 5 && squaresWithin(view, view.combatants[first.actor].position, first.info.reach);
    if (reach) return reach.map((at) => ({ at, kind: "far", title: words(picks.gait), onclick: () => send({ ...first, to: at }) }));
    return listed.map((move) => ({ at: move.to, kind: move.info.cost?.standard ? "far" : "", title: `${move.info.feet ?? 5} ft, ${forecastOf(move.info)}`, onclick: () => send(move) }));
  }

  function draw(options, view) {
    const moves = options.filter((each) => each.do === "move" && each.to), ending = options.find((each) => each.do === "end-turn");
    const others = options.filter((each) => !moves.includes(each) && each !== ending).sort((a, b) => (b.do === "attack") - (a.do === "attack"));
    const isFoe = (option) => option.target && view.combatants[option.target].side !== view.combatants[option.actor].side && !downAs(view.combatants[option.target]);
    const deeds = [...new Set(others.map((each) => deedOf(each, view)))], gaits = [...new Set(moves.map((move) => move.gait ?? "walk"))];
    // Only an attack on a foe is picked for the user: anything else could be done by a stray click.
    const obvious = others.find((each) => each.do === "attack" && isFoe(each));
    keep("deed", ["", ...deeds], obvious ? deedOf(obvious, view) : "");
    keep("gait", gaits, gaits.includes("walk") ? "walk" : gaits[0]);
    const alike = others.filter((each) => deedOf(each, view) === picks.deed).sort((a, b) => !isFoe(a) - !isFoe(b));
    keep("target", alike.map((each) => each.target));
    const option = alike.find((each) => each.target === picks.target), aims = option?.info?.aims ?? [];
    const [amounted, most] = Object.entries(option?.info?.amounts ?? {})[0] ?? [], amounts = Array.from({ length: most ?? 0 }, (_, index) => `${index + 1}`);
    keep("aim", ["", ...aims]);
    keep("amount", amounts);
    const command = option && { ...option, ...(picks.aim && { aim: picks.aim }), ...(amounted && { options: { [amounted]: +picks.amount } }) };
    // What was stated of one deed and target says nothing of another.
    const about = JSON.stringify([picks.deed, picks.target]);
    if (about !== statedOf) [stated, statedOf] = [{}, about];
    const marked = option?.at
      ? squaresWithin(view, view.combatants[option.actor].position, option.info.range).map((at) => ({ at, kind: "area", title: picks.deed, onclick: () => send({ ...command, at }) }))
      : moveSquares(moves, view);
    const doIt = button("Do it", () => send(withStated(command, stated)), { class: "primary" });
    const element = [
      deeds.length > 0 && h("div", { class: "row" }, chooser("Action", [["", "Choose…"], ...deeds.map((deed) => [deed, deed])], picks.deed, pick("deed")),
        option?.target && chooser("Target", alike.map((each) => [each.target, view.combatants[each.target].name]), picks.target, pick("target")),
        aims.length > 0 && chooser("Limb", [["", "anywhere"], ...aims.map((part) => [part, words(part)])], picks.aim, pick("aim")),
        amounted && chooser("Amount", amounts.map((each) => [each, each]), picks.amount, pick("amount")),
        option && !option.at && !option.info?.states && doIt),
      option?.info?.states && [drawStated(option, view, stated), h("div", { class: "row" }, doIt)],
      option && h("p", { class: "caption" }, forecastOf(option.info), picks.aim && ", before the penalty for aiming", option.info?.states && "bonus" in option.info && ", before what you state", option.at && ". Pick the square on the map."),
      h("div", { class: "row" }, gaits.length > 0 && !option?.at && chooser("Move by picking a square", gaits.map((gait) => [gait, words(gait)]), picks.gait, pick("gait")),
        ending && button("End turn", () => send(ending))),
      marked.some((each) => each.kind === "far") && picks.gait === "walk" && h("p", { class: "caption" }, "A dashed square costs the standard action."),
    ];
    return { element, marked };
  }
  return { draw, aimAt: (id) => { wishes.target = id; }, forget: () => { [wishes, stated] = [{}, {}]; } };
}

function createGmTools(send, autoplay) {
  const amount = h("input", { type: "number", min: 0, value: 5, name: "points" });
  return (view, id) => {
    const entry = view.combatants[id], on = (name, more) => () => send({ do: name, target: id, ...more?.() });
    const amounted = () => ({ amount: amount.valueAsNumber });
    return [
      h("div", { class: "row" }, button("Let the tactics play this turn", autoplay, { disabled: !view.fighting }),
        view.fighting ? button("End the fight", () => send({ do: "end-fight" })) : button("Start a fight", () => send({ do: "start-fight" })),
        h("span", { class: "together" }, button("Undo", () => send({ do: "undo" })), button("Redo", () => send({ do: "redo" })))),
      entry && h("div", { class: "row" }, field(entry.name, amount), button("Damage", on("damage", amounted)), button("Heal", on("heal", amounted)),
        view.fighting && button("Give the turn", on("set-turn")), entry.hidden && button("Reveal", on("reveal"))),
    ];
  };
}
