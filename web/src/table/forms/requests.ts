// By HTTP, since a refusal must reach its form even if the command was too large to be read.

import type { Rejection } from "../../types";
import { guarded, newCommandId } from "../state/commands";
import { fetchRoute } from "../state/routes";
import type { Table } from "./schema";

const NO_ANSWER = {
  code: "no-answer",
  reason: "The server did not answer. Try again: nothing is applied twice.",
};

export async function ask<Given>(
  route: string,
  body?: Table,
): Promise<{ given?: Given; refusal?: Rejection }> {
  try {
    const answer = await fetchRoute(route, { method: body ? "POST" : "GET", body });
    return { [answer.ok ? "given" : "refusal"]: await answer.json() };
  } catch {
    return { refusal: NO_ANSWER };
  }
}

let unanswered: { text: string; id: string } | undefined;

/** Gives the refusal, if any. A command that had no answer goes again under the same id. */
export async function sendCommand(command: Table) {
  const text = JSON.stringify(command);
  const id = unanswered?.text === text ? unanswered.id : newCommandId();
  // A map with its picture is too large for the usual route.
  const route = command.do === "set-map" ? "map" : "commands";
  const refusal = await guarded(
    command,
    async (revision) => (await ask(route, { ...command, id, revision })).refusal,
  );
  unanswered = refusal === NO_ANSWER || refusal?.code === "unavailable" ? { text, id } : undefined;
  return refusal;
}
