// The GM's requests that are no commands. They go by HTTP.

import { sentenceOf } from "../../shared/errors";
import type { Rejection } from "../../types";
import { problem } from "../state/commands";
import { fetchRoute } from "../state/routes";

/** Gives the response, or shows why there is none. */
export async function call(method: string, path: string, body?: object) {
  try {
    const response = await fetchRoute(path, { method, body });
    if (response.ok) return response;
    const refusal: Rejection = await response.json();
    problem.value = sentenceOf(refusal);
  } catch {
    problem.value = "The server did not answer. Try again.";
  }
  return undefined;
}

export async function read<Result>(path: string): Promise<Result | undefined> {
  return (await call("GET", path))?.json();
}

export async function downloadRecording(title: string) {
  const response = await call("GET", "recording");
  if (!response) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${title}.replay`;
  link.click();
  URL.revokeObjectURL(link.href);
}
