import { useState } from "preact/hooks";

/** A picked combatant's sheet stays open from step to step, until it is picked again. */
export function usePick() {
  const [picked, setPicked] = useState<string>();
  return [picked, (id: string) => setPicked((old) => (old === id ? undefined : id))] as const;
}
