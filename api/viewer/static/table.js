// A live table: one socket to the server, which it opens again whenever it closes.

const REFUSED = 1008, LONGEST_WAIT = 5000;

/** `request` resolves with the result, or the error. One that has no answer yet is sent again. */
function connect(onUpdate, onState) {
  const address = new URL(`../v1/fights/${location.pathname.split("/").at(-1)}/socket`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const waiting = new Map();
  let socket, cursor = 0, wait = 250, nextRef = 0, welcomed = false, farewell = "";
  function open() {
    socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: location.hash.slice(1), cursor, lines: true }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "welcome") {
        [welcomed, wait] = [true, 250];
        onState("");
        for (const { text } of waiting.values()) socket.send(text);
      }
      if (message.view) {
        cursor = message.revision;
        onUpdate(message);
      } else if (waiting.has(message.ref)) {
        waiting.get(message.ref).resolve(message);
        waiting.delete(message.ref);
      } else if (message.type === "error") farewell = message.reason;
    };
    socket.onclose = ({ code }) => {
      welcomed = false;
      onState(code === REFUSED ? `This link does not open a seat: ${farewell}` : "Reconnecting…");
      if (code !== REFUSED) setTimeout(open, (wait = Math.min(LONGEST_WAIT, wait * 2)));
    };
  }
  open();
  const request = (message) => new Promise((resolve) => {
    const text = JSON.stringify({ ...message, ref: ++nextRef });
    waiting.set(nextRef, { text, resolve });
    if (welcomed) socket.send(text);
  });
  return { request, get revision() { return cursor; } };
}

function tablePage() {
  const steps = [], map = createMap(), log = h("div", { class: "log", tabindex: 0 });
  const [order, sheet, controls, tools] = Array.from({ length: 4 }, () => h("div"));
  const status = h("p", { class: "status", "aria-live": "polite" }), seat = h("span", { class: "seat" });
  const link = h("span", { class: "problem", role: "status" }, "Connecting…"), problem = h("p", { class: "problem", role: "alert" });
  const top = masthead("Vambrace", [seat, status, link]), gmCard = card("gm", "Game master", tools);
  let view, before, isGm, picked = null, options = [], asked = 0;

  const server = connect(receive, (text) => { link.textContent = text; });
  const report = (answer) => { problem.textContent = answer.type === "error" ? answer.reason : ""; };
  // The id makes a command that is sent again apply once; the revision, one that is clicked twice.
  const send = (command) => server.request({ type: "command",
    command: { ...command, id: crypto.getRandomValues(new Uint32Array(4)).join("-"), revision: server.revision } }).then(report);
  const composer = createComposer(send, redraw);
  const gmTools = createGmTools(send, () => server.request({ type: "auto", turn: true, revision: server.revision }).then(report));

  async function receive(message) {
    if (message.type === "welcome") {
      isGm = message.player === null;
      legend = message.legend;
      document.title = top.firstChild.textContent = message.name;
      seat.textContent = isGm ? "as the GM" : `as ${message.player}`;
    }
    before = view && Object.fromEntries(Object.entries(view.combatants).map(([id, entry]) => [id, entry.position]));
    if (view?.turn !== message.view.turn) {
      picked = null;
      composer.forget();
    }
    [view, options] = [message.view, []];
    for (const [id, name] of Object.entries(message.names ?? {})) if (Object.hasOwn(view.combatants, id)) view.combatants[id].name = name;
    window.vambrace = { view };
    if (message.lines.length) steps.push({ lines: message.lines });
    showLog(log, steps, steps.length - 1);
    if (message.type === "welcome") log.scrollTop = log.scrollHeight;
    redraw();
    await loadOptions();
  }

  /** Whose commands are offered. Out of combat it is whoever is selected. */
  function actor() {
    return view.round === null ? selection() : view.actions && view.turn;
  }

  function selection() {
    const own = Object.keys(view.combatants).find((id) => mainPool(view.combatants[id]));
    return [picked, view.actions && view.turn, own, view.order[0]].find((id) => id && Object.hasOwn(view.combatants, id));
  }

  async function loadOptions() {
    if (!actor() || view.pending) return;
    const mine = ++asked, answer = await server.request({ type: "options", combatant: actor() });
    if (mine !== asked || answer.revision !== server.revision) return;
    options = answer.options ?? [];
    redraw();
  }

  function onPick(id) {
    picked = id;
    if (view.round === null) {
      options = [];
      composer.forget();
      loadOptions();
    } else composer.aimAt(id);
    redraw();
  }

  function redraw() {
    const focused = document.activeElement.name;
    const selected = selection();
    const composed = options.length > 0 && !view.pending && composer.draw(options, view);
    const left = view.actions && ["standard", "move", "swift"].filter((action) => view.actions[action]);
    status.textContent = statusOf(view);
    map.update(view, { lines: before ? steps.at(-1)?.lines : [], before, selected, onPick, marked: composed.marked });
    show(order, drawOrder(view, selected, onPick));
    show(sheet, drawSheet(view.combatants[selected]));
    show(controls, view.pending ? drawPrompt(view.pending, view, send)
      : composed ? [h("p", {}, h("b", {}, view.combatants[actor()].name), left && h("small", {}, left.length ? ` Actions left: ${left.join(", ")}` : " No action left")), composed.element]
        : h("p", { class: "caption" }, view.over ? "The fight is over." : !view.fighting ? "There is no fight." : "Waiting for the others."));
    gmCard.hidden = !isGm;
    if (isGm) show(tools, gmTools(view, selected));
    if (focused) document.getElementsByName(focused)[0]?.focus({ preventScroll: true });
  }

  gmCard.hidden = true;
  onhashchange = () => location.reload();
  show(document.body, hatching(), top, h("main", { class: "fight live" },
    h("div", { class: "column" }, h("section", { class: "card field", "aria-label": "Map" }, order, map.element), card("story", "Log", log)),
    h("div", { class: "column" }, card("turn", "Your move", controls, problem), gmCard, card("sheet", "Combatant", sheet))));
}
