import { Fragment } from "preact";
import { words } from "../../shared/text";
import type { Piece } from "../../types";
import { useLegend } from "../legend";
import { Chip } from "./Chips";
import type { Owner, SheetEditor } from "./editor";
import { notesOn, numbersOf } from "./notes";

type Props = {
  kind: keyof Owner;
  pieces: [name: string, piece: Piece][];
  held?: string[];
  edit?: SheetEditor;
};

/** Limbs or pieces of gear, each with its notes. */
export function Gear({ kind, pieces, held = [], edit }: Props) {
  const legend = useLegend();
  return (
    <dl>
      {pieces.map(([name, piece]) => {
        const owner = { [kind]: name };
        const settable = numbersOf(legend, piece).filter(({ key }) =>
          edit?.canSet({ ...owner, name: key }),
        );
        const notes = [
          ...(held.includes(name) ? ["in hand"] : []),
          ...notesOn(legend, piece)
            .filter((note) => !settable.some(({ key }) => key === note.key))
            .map((note) => note.text),
          ...piece.conditions.map(words),
        ];
        return (
          <Fragment key={name}>
            <dt>{words(name)}</dt>
            <dd>
              {notes.join(" · ")}
              {settable.length > 0 && (
                <ul class="chips">
                  {settable.map((label) => (
                    <Chip key={label.key} label={label} values={piece} owner={owner} edit={edit} />
                  ))}
                </ul>
              )}
            </dd>
          </Fragment>
        );
      })}
    </dl>
  );
}
