import type { OpenPrompt } from "../../types";
import { Labelled } from "../Labelled";
import { question } from "../state/fight";
import { isWaiting, sendIfMeant } from "./actor";

export function Question({ prompt }: { prompt: OpenPrompt }) {
  const answer = (choice: unknown) => sendIfMeant({ do: "answer", choice, prompt: prompt.id });
  const dice = prompt.kind === "roll" ? String(prompt.details.sides).split(" ") : [];

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    void answer(new FormData(event.target as HTMLFormElement).getAll("face").map(Number));
  }

  return (
    <form class="prompt" onSubmit={onSubmit}>
      <p role="alert">
        <b>{question.value?.text}</b>
      </p>
      <div class="row">
        {dice.map((sides, index) => (
          <Labelled kind="control" label={`d${sides}`} key={index}>
            <input type="number" name="face" inputMode="numeric" min={1} max={sides} required />
          </Labelled>
        ))}
        {dice.length > 0 && (
          <button type="submit" class="primary" aria-disabled={isWaiting.value}>
            Use these faces
          </button>
        )}
        {prompt.options.map((choice, index) => (
          <button
            key={String(choice)}
            type="button"
            class={!dice.length && choice === prompt.default ? "primary" : undefined}
            aria-disabled={isWaiting.value}
            onClick={() => answer(choice)}
          >
            {question.value?.labels[index]}
          </button>
        ))}
      </div>
    </form>
  );
}
