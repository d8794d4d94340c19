// Makes a fight, and plays it from two seats. With one VAMBRACE_SERVICE_KEY set for both:
//
//   vambrace serve
//   npm install && npm run build && node build/play.js http://127.0.0.1:8420
//
// It needs Node 22, or Node 20.10 with --experimental-websocket.

import { Refused, Seat, createFight } from "./seat.js";

const server = process.argv[2] ?? "http://127.0.0.1:8420";
const duelist = { weapons: ["katana"], health: 200 };
const { fight, players } = await createFight(server, process.env.VAMBRACE_SERVICE_KEY ?? "", {
  scenario: {
    combatants: {
      vex: { ...duelist, side: "crew", player: "alice", position: [1, 1], initiative: 90 },
      rook: { ...duelist, side: "rivals", player: "bob", position: [2, 1], initiative: 10 },
    },
  },
});

function sit(player: string): Seat {
  return new Seat(server, fight, players[player] ?? "", {
    event(event) {
      if (event.event === "turn-started") console.log(`${player} sees ${event.actor}'s turn`);
    },
    dropped: () => console.log(`${player} is cut off`),
  });
}

const alice = sit("alice");
const bob = sit("bob");
await Promise.all([alice, bob].map((seat) => seat.until((view) => view.turn)));

try {
  await bob.submit({ do: "end-turn", actor: "vex" });
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  console.log(`bob is refused: ${error.rejection.code}`);
}

await alice.submit({ do: "end-turn", actor: "vex" });

// To walk away from a blade gives Alice a choice.
await bob.submit({ do: "move", actor: "rook", to: [6, 1] });
const prompt = await alice.until((view) => view.pending);
console.log(`alice is asked: ${prompt.kind}`);
await alice.submit({ do: "answer", prompt: prompt.id, choice: false });

const end = (await bob.options("rook")).find((option) => option.do === "end-turn");
if (end) await bob.submit(end);
const view = await alice.until((view) => view.turn === "vex" && view);
console.log(`round ${view.round}: rook is at ${view.combatants.rook?.position}`);

alice.close();
bob.close();
