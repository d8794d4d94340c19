// The theme follows the system until the reader picks one.

import { withStorage } from "./storage";

const KEY = "vambrace-theme";
const root = document.documentElement;

export function restoreTheme() {
  withStorage((storage) => {
    const theme = storage.getItem(KEY);
    if (theme) root.dataset.theme = theme;
  });
}

export function flipTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  withStorage((storage) => storage.setItem(KEY, theme));
}
