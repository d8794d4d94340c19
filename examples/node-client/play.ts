// Makes a fight, and plays it from two seats. With one VAMBRACE_SERVICE_KEY set for both:
//
//   vambrace serve
//   node examples/node-client/play.mjs http://127.0.0.1:8420
//
// It needs Node 22, or Node 20.10 with --experimental-websocket.

import { once } from "node:events";
import { Refused, Seat, createFight } from "./seat.mjs";

const server = process.argv[2] ?? "http://127.0.0.1:8420";
const duelist = { weapons: ["katana"], health: 200 };
const { fight, players } = await createFight(server, process.env.VAMBRACE_SERVICE_KEY, {
  combatants: {
    vex: { ...duelist, side: "crew", player: "alice", position: [1, 1], initiative: 90 },
    rook: { ...duelist, side: "rivals", player: "bob", position: [2, 1], initiative: 10 },
  },
});

async function sit(player) {
  const seat = new Seat(server, fight, players[player]);
  seat.on("event", ({ event, actor, target }) => {
    console.log(`${player} sees ${event} ${actor ?? target ?? ""}`.trim());
  });
  return seat.connect();
}

async function until(seat, isSo) {
  while (!isSo(seat.view)) await once(seat, "view");
}

const alice = await sit("alice");
const bob = await sit("bob");

try {
  await bob.submit({ do: "end-turn", actor: "vex" });
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  console.log(`bob is refused: ${error.code}`);
}

// Bob drops out, and misses the start of his turn.
bob.close();
await once(bob, "close");
await alice.submit({ do: "end-turn", actor: "vex" });

console.log("bob comes back");
await bob.connect();

// To walk away from a blade gives Alice a choice.
await bob.submit({ do: "move", actor: "rook", to: [6, 1] });

await until(alice, (view) => view.pending);
const prompt = alice.view.pending;
console.log(`alice is asked: ${prompt.kind}`);
await alice.submit({ do: "answer", prompt: prompt.id, choice: false });

const options = await bob.options("rook");
await bob.submit(options.find((option) => option.do === "end-turn"));
await until(alice, (view) => view.turn === "vex");
console.log(`round ${alice.view.round}: rook is at ${alice.view.combatants.rook.position}`);

alice.close();
bob.close();
