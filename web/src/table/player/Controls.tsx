import { Card } from "../../shared/Card";
import { problem } from "../state/commands";

export function Controls() {
  return (
    <Card kind="turn" title="Your move">
      <p class="problem" role="alert">
        {problem}
      </p>
    </Card>
  );
}
