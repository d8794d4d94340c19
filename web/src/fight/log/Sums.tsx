import { signed, words } from "../../shared/text";
import type { Sum } from "../../types";

function SumTable({ label, dice, faces = [], modifiers, total }: Sum) {
  return (
    <table class="sum">
      <caption>{label}</caption>
      <tbody>
        {faces.length > 0 && (
          <tr>
            <td>
              {faces.map((face, index) => (
                <span key={index} class="die">
                  {face}
                </span>
              ))}
            </td>
            <td colSpan={2}>{dice}</td>
          </tr>
        )}
        {modifiers.map(([value, name, rule, lost], index) => (
          <tr key={index} class={lost ? "lost" : undefined}>
            <td>{signed(lost || value)}</td>
            <td>
              {words(name)}
              {lost ? " (does not stack)" : ""}
            </td>
            <td class="rule">{rule}</td>
          </tr>
        ))}
        {total !== null && (
          <tr class="total">
            <td>{total}</td>
            <td colSpan={2}>in all</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

export function Sums({ sums }: { sums: Sum[] }) {
  return (
    <div class="sums">
      {sums.map((sum, index) => (
        <SumTable key={index} {...sum} />
      ))}
    </div>
  );
}
