/** Sentences that the engine has worded. */
export function Lines({
  kind,
  lines,
}: {
  kind: "changes" | "verdicts" | "notes";
  lines: string[];
}) {
  if (!lines.length) return null;
  return (
    <div class={kind}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
