import { AllCommands } from "../forms/AllCommands";
import { CommandForm } from "../forms/CommandForm";
import { isGm, playable } from "../state/fight";
import { carryOut, command, draft } from "./draft";
import { Fold } from "./Fold";

/** What `options` does not list: a command's rarer fields, and the commands that are always open. */
export function MoreFields() {
  const order = command.value;
  return (
    <>
      {order && !draft.value.destination && (
        <Fold title="All fields of this action">
          <CommandForm
            key={JSON.stringify({ ...order, info: undefined })}
            initial={order}
            submitLabel="Send with these fields"
            onSubmit={carryOut}
          />
        </Fold>
      )}
      {!isGm.value && playable.value.length > 0 && (
        <Fold title="Checks, standing answers and other commands">
          <AllCommands />
        </Fold>
      )}
    </>
  );
}
