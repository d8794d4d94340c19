import { useId } from "preact/hooks";
import { lookUp } from "../../shared/records";
import { words } from "../../shared/text";
import type { Entry } from "../../types";
import { useLegend } from "../legend";
import { limbState } from "./notes";
import { partsOf } from "./plans";
import "./figure.css";

const HATCHING = { hurt: "M0 6L6 0", ruined: "M0 6L6 0M0 0L6 6" };

/** The body, with its wounds and armor. Each is told by a mark as well as a colour. */
export function Figure({ entry }: { entry: Entry }) {
  const legend = useLegend();
  const id = useId();
  const worn = Object.values(entry.armor).filter((piece) => piece.worn !== false);
  const armored = new Set(worn.flatMap((piece) => piece.covers ?? []));
  const weakening = legend.labels.filter((label) => label.weakens);
  const weak = new Set(worn.flatMap((piece) => weakening.flatMap(({ key }) => piece[key] ?? [])));
  return (
    <div class="portrait">
      <svg class="figure" viewBox="0 0 110 200" role="img" aria-label={`${entry.name}'s body`}>
        {Object.entries(HATCHING).map(([state, d]) => (
          <pattern key={state} id={id + state} width="6" height="6" patternUnits="userSpaceOnUse">
            <path d={d} />
          </pattern>
        ))}
        {partsOf(Object.keys(entry.limbs)).map(([name, [x, y, width, height, rx]]) => {
          const limb = lookUp(entry.limbs, name) ?? { conditions: [] };
          const state = limbState(legend, limb);
          const box = { x, y, width, height, rx };
          const [cx, cy] = [x + width / 2, y + height / 2];
          // The dot makes way for a weak spot, and for a face.
          const dotY = cy + (weak.has(name) ? 13 : name === "head" ? -13 : 0);
          return (
            <g
              key={name}
              class={`part ${state} ${armored.has(name) ? "armored" : ""}`}
              data-part={name}
            >
              <title>{`${words(name)}: ${limb.conditions.map(words).join(", ") || state}`}</title>
              <rect class="flesh" {...box} />
              <rect
                class="marks"
                {...box}
                fill={state in HATCHING ? `url(#${id}${state})` : "none"}
              />
              {state === "grazed" && <circle class="dot" cx={cx} cy={dotY} r="2.2" />}
              {weak.has(name) && (
                <path class="weak" d={`M${cx} ${cy - 7}l2 5 5 2-5 2-2 5-2-5-5-2 5-2z`} />
              )}
            </g>
          );
        })}
      </svg>
      <p class="caption">{"• grazed\n╱ impaired\n╳ ruined\n▢ armored\n✦ weak spot"}</p>
    </div>
  );
}
