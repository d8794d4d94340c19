// Two presets differ in hundreds of rules, so what is long is folded, lest it bury the odds.

const MOST_LETTERS = 240;
const MOST_LINES = 6;

function Line({ line }: { line: string }) {
  if (line.length <= MOST_LETTERS) return <p>{line}</p>;
  return (
    <details class="long">
      <summary>{line}</summary>
    </details>
  );
}

type Props = { kind: "changes" | "verdicts" | "notes"; lines: string[] };

/** Sentences that the engine has worded. */
export function Lines({ kind, lines }: Props) {
  if (!lines.length) return null;
  const drawn = lines.map((line) => <Line key={line} line={line} />);
  const folded = lines.length > MOST_LINES ? drawn.splice(MOST_LINES / 2) : [];
  return (
    <div class={kind}>
      {drawn}
      {folded.length > 0 && (
        <details class="more">
          <summary>{folded.length} more</summary>
          {folded}
        </details>
      )}
    </div>
  );
}
