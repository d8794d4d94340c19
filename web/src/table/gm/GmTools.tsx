import { Card } from "../../shared/Card";
import { send } from "../state/commands";

export function GmTools() {
  return (
    <Card kind="gm" title="Game master">
      <button type="button" onClick={() => send({ do: "undo" })}>
        Undo
      </button>
    </Card>
  );
}
