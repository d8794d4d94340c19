import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Legend, View } from "../types";
import { CastContext, castOf } from "./cast";
import { LegendContext } from "./legend";

type Props = { view: View; legend: Legend; children: ComponentChildren };

/** Gives all that is drawn inside it one fight's wording and looks. */
export function Fight({ view, legend, children }: Props) {
  const cast = useMemo(() => castOf(view), [view]);
  return (
    <LegendContext.Provider value={legend}>
      <CastContext.Provider value={cast}>{children}</CastContext.Provider>
    </LegendContext.Provider>
  );
}
