import { share } from "../../shared/numbers";
import type { Entry } from "../../types";
import { useLegend } from "../legend";
import type { SheetEditor } from "./editor";
import { Value } from "./Value";

export function Pools({ entry, edit }: { entry: Entry; edit?: SheetEditor }) {
  const pools = useLegend().labels.filter(({ gauge, key }) => gauge && key in entry);
  return (
    <div>
      {pools.map((label) => (
        <div key={label.key} class="pool" data-pool={label.name}>
          <span>{label.name}</span>
          <Value label={label} values={entry} edit={edit} />
          {label.maximum && (
            <div class="bar">
              <span
                style={{
                  width: `${share(Number(entry[label.key]), Number(entry[label.maximum])) * 100}%`,
                }}
              />
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
