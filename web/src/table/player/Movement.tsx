import { Prose } from "../../shared/Prose";
import { capital, words } from "../../shared/text";
import { gait, gaitOf, gaits, movesAtGait, pick, pickDeed, squareField } from "./draft";
import { Chooser } from "./fields";
import { costOf, joined } from "./forecast";
import { moves } from "./options";

function labelOf(name: string) {
  const info = moves.value.find((each) => gaitOf(each) === name)?.info;
  return joined([capital(words(name)), info?.reach && `${info.reach} ft`, info && costOf(info)]);
}

export function Movement() {
  const first = movesAtGait.value[0];
  if (!first || !gait.value) return null;
  if (squareField.value) {
    return (
      <div class="row">
        <button type="button" onClick={() => pickDeed(undefined)}>
          Stop aiming
        </button>
      </div>
    );
  }
  const isDashed = movesAtGait.value.some(({ info }) => info.cost.standard);
  return (
    <div class="movement">
      <Chooser
        label="Move by picking a square"
        value={gait.value}
        choices={gaits.value.map((each) => [each, labelOf(each)])}
        onChange={(gait) => pick({ gait })}
      />
      <p class="caption">
        {first.gait ? (
          <Prose text={first.info.does ?? ""} />
        ) : (
          isDashed && "A dashed square costs the standard action."
        )}
      </p>
    </div>
  );
}
