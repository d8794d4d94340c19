import { useState } from "preact/hooks";
import { revision, seat } from "../state/fight";
import { Amend, type Step } from "./Amend";
import { downloadRecording } from "./routes";
import { useRoute } from "./useRoute";
import { details, headline } from "./wording";

/** The commands that can be amended, the latest first. */
export function Steps({ shown }: { shown: boolean }) {
  const [amended, setAmended] = useState<Step>();
  const path = shown ? "steps?standing=true" : undefined;
  const steps = useRoute<{ steps: Step[] }>(path, revision.value)?.steps;

  function close() {
    setAmended(undefined);
    document.getElementById("gm-steps")?.focus();
  }

  if (amended) return <Amend step={amended} onClose={close} />;
  return (
    <>
      {steps?.length === 0 && <p class="caption">Nothing has been done yet.</p>}
      <ol class="listing steps">
        {steps?.toReversed().map((each) => (
          <li key={each.step}>
            <span>
              {headline(each.command)} <small>{details(each.command)}</small>
            </span>
            <button
              type="button"
              class="quiet"
              aria-label={`Amend step ${each.step}, ${headline(each.command)}`}
              onClick={() => setAmended(each)}
            >
              Amend
            </button>
          </li>
        ))}
      </ol>
      <div class="row">
        <button type="button" onClick={() => downloadRecording(seat.value?.title ?? "fight")}>
          Download the recording
        </button>
      </div>
    </>
  );
}
