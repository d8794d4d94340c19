import type { ComponentChildren } from "preact";

type Props = { label: string; headings: string[]; children: ComponentChildren };

/** One that is too wide for the page scrolls by itself. */
export function Table({ label, headings, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="wide" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
