import { share } from "../../shared/numbers";
import { useCast } from "../cast";
import { Emblem } from "../Emblem";
import { downAs, mainPool, useLegend } from "../legend";
import { type Box, middle } from "./geometry";
import type { Place } from "./places";
import { combatantWords, type Roles } from "./wording";
import "./token.css";

const SIGHTS =
  "M0-1.6v.6M0 1.6v-.6M-1.6 0h.6M1.6 0h-.6M-1.3 0a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0";
const STAR = "M0-.42L.12-.14.42-.12.19.08.26.37 0 .21-.26.37-.19.08-.42-.12-.12-.14z";

/** Puts what is drawn from -1 to 1 in a box, with room around it for its marks. */
export const into = (box: Box) => `translate(${middle(box)}) scale(${(box[2] - box[0]) * 0.39})`;

export const classesOf = (roles: Roles) =>
  Object.entries(roles)
    .flatMap(([role, has]) => (has ? `is-${role}` : []))
    .join(" ");

type Props = { place: Place; roles: Roles; draggable: boolean };

export function Token({ place: { id, entry, spot }, roles, draggable }: Props) {
  const legend = useLegend();
  const side = useCast().sideOf(entry.side);
  const standing = !downAs(legend, entry);
  const pool = standing && mainPool(legend, entry);
  return (
    <g
      class={`token side-${side} ${classesOf(roles)} ${draggable ? "draggable" : ""}`}
      data-id={id}
      transform={into(spot)}
    >
      <title>{combatantWords(legend, entry, roles)}</title>
      <circle class="reach" r={1.28} />
      {roles.acting && <circle class="halo" r={1.45} />}
      {roles.selected && (
        <rect class="chosen" x={-1.28} y={-1.28} width={2.56} height={2.56} rx={0.3} />
      )}
      <Emblem entry={entry} />
      {roles.target && <path class="sights" d={SIGHTS} />}
      {pool && (
        <g transform="translate(-.9 .95)">
          <rect class="gauge" width={1.8} height={0.26} rx={0.1} />
          <rect
            class="gauge left"
            width={1.8 * share(pool.left, pool.most)}
            height={0.26}
            rx={0.1}
          />
        </g>
      )}
      {standing && entry.conditions.length > 0 && (
        <circle class="afflicted" cx={0.85} cy={-0.85} r={0.26} />
      )}
      {roles.own && <path class="star" transform="translate(-.85 -.85) scale(1.35)" d={STAR} />}
      {roles.acting && <path class="acting" d="M-.5-1.95h1L0-1.2z" />}
    </g>
  );
}
