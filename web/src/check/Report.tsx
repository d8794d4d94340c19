import { linkTo } from "../replay/address";
import { Card } from "../shared/Card";
import { count, whole } from "../shared/text";
import type { CheckData, Comparison } from "../types";

type LinkProps = { fights: Comparison[]; file: string; recorded?: number };

/** Opens the fight at the finding of the `recorded` step, or else at its first. */
function FightLink({ fights, file, recorded }: LinkProps) {
  const fight = fights.find((each) => each.file === file);
  if (!fight) return <span>{file}</span>;
  const found = fight.differences.find((each) => each.recorded === recorded);
  return (
    <a data-file={file} href={linkTo({ fight: file, ...(found && { step: found.step }) })}>
      {file}
    </a>
  );
}

export function Report({ counts, notes, groups, recordings, fights }: CheckData) {
  return (
    <main class="report">
      <ul class="tiles">
        {counts.map(([verdict, label, number]) => (
          <li key={verdict} class={`card ${verdict}`}>
            <b>{whole(number)}</b>
            {label}
          </li>
        ))}
      </ul>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {groups.length > 0 && (
        <Card kind="groups" title="Direct effects, by rule and field">
          {groups.map(({ rule, field, commands = 0, recordings = 0, examples = [] }) => (
            <article key={`${rule} ${field}`}>
              <h3>
                <code>{rule}</code> {field}{" "}
                <small>
                  {count(commands, "command")} in {count(recordings, "recording")}
                </small>
              </h3>
              <ul>
                {examples.map(({ file, step, text }) => (
                  <li key={file}>
                    <FightLink fights={fights} file={file} recorded={step} />: {text}
                  </li>
                ))}
              </ul>
            </article>
          ))}
        </Card>
      )}
      {recordings.length > 0 && (
        <Card kind="files" title="Recordings that differ">
          <ul>
            {recordings.map(({ file, verdict, note, first_difference }) => (
              <li key={file}>
                <FightLink fights={fights} file={file} /> <b>{verdict}</b>
                {note && `: ${note}`}
                {first_difference && <p class="first">First difference: {first_difference}</p>}
              </li>
            ))}
          </ul>
        </Card>
      )}
    </main>
  );
}
