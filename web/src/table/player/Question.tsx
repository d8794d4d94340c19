import { capital, words } from "../../shared/text";
import type { OpenPrompt } from "../../types";
import { nameOf } from "../state/fight";
import { isWaiting, sendIfMeant } from "./actor";

function spell(choice: OpenPrompt["default"]) {
  if (typeof choice === "boolean") return choice ? "Yes" : "No";
  return capital(nameOf(String(choice)) === choice ? words(choice) : nameOf(String(choice)));
}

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
        <b>{`${prompt.combatant ? nameOf(prompt.combatant) : "GM"}: ${words(prompt.kind)}?`}</b>
      </p>
      <div class="row">
        {dice.map((sides, index) => (
          <label class="control" key={index}>
            <small>d{sides}</small>
            <input type="number" name="face" inputMode="numeric" min={1} max={sides} required />
          </label>
        ))}
        {dice.length > 0 && (
          <button type="submit" class="primary" aria-disabled={isWaiting.value}>
            Use these faces
          </button>
        )}
        {prompt.options.map((choice) => (
          <button
            key={String(choice)}
            type="button"
            class={!dice.length && choice === prompt.default ? "primary" : undefined}
            aria-disabled={isWaiting.value}
            onClick={() => answer(choice)}
          >
            {dice.length ? "Roll for me" : spell(choice)}
          </button>
        ))}
      </div>
    </form>
  );
}
