import { words } from "../../shared/text";
import { Badge } from "../Emblem";
import { useLegend } from "../legend";
import { type Scene, ZOOM_STEP } from "./cursor";
import { goneAs } from "./places";
import { Whereabouts } from "./Whereabouts";
import { listed } from "./wording";

/** Under the map: its size, its keys, its zoom buttons, and those who have left it. */
export function MapFoot({ keysId, ...scene }: Scene & { keysId: string }) {
  const { props, camera } = scene;
  const { map, view, onDrop } = props;
  const legend = useLegend();
  const gone = Object.entries(view.combatants).filter(([, entry]) => goneAs(legend, entry));
  const tools = [
    ["Zoom out", "−", () => camera.zoomBy(1 / ZOOM_STEP)],
    ["Zoom in", "+", () => camera.zoomBy(ZOOM_STEP)],
    ["Fit the map", "Fit", () => camera.fit()],
  ] as const;
  return (
    <div class="map-foot">
      <div class="map-notes">
        <Whereabouts {...scene} />
        <p class="caption about">
          {listed([
            `${map.width} × ${map.height} squares`,
            map.gravity !== "normal" && `${map.gravity} gravity`,
          ])}
          <span class="by-mouse"> · Drag to pan, Ctrl and the wheel to zoom</span>
        </p>
        <p class="caption keys" id={keysId}>
          Arrows move, Enter picks, T next token, D next door, {onDrop && "M moves a token, "}+ − 0
          zoom
        </p>
      </div>
      {/* Each has a key on the map, which is thus one Tab stop. */}
      {tools.map(([label, face, use]) => (
        <button
          key={label}
          type="button"
          tabIndex={-1}
          aria-label={label}
          title={label}
          onClick={use}
        >
          {face}
        </button>
      ))}
      {gone.length > 0 && (
        <ul class="gone caption" aria-label="Off the map">
          {gone.map(([id, entry]) => (
            <li key={id}>
              <Badge entry={entry} />
              {entry.name}: {words(goneAs(legend, entry))}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
