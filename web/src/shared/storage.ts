/** A browser may refuse storage to a file or a frame, and a choice then lasts for the page. */
export function withStorage(use: (storage: Storage) => void) {
  try {
    use(localStorage);
  } catch {}
}
