import type { ComponentChildren } from "preact";
import { flipTheme } from "./theme";

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header>
      <h1>{title}</h1>
      {children}
      <button
        type="button"
        class="theme"
        aria-label="Switch between light and dark"
        title="Light or dark"
        onClick={flipTheme}
      >
        ◐
      </button>
    </header>
  );
}
