import { useEffect, useState } from "preact/hooks";
import { read } from "./routes";

/** What a route gives. It is read again when `version` changes, and not at all without a path. */
export function useRoute<Result>(path: string | undefined, version: unknown) {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    let wanted = true;
    if (path) void read<Result>(path).then((given) => wanted && given && setResult(given));
    return () => {
      wanted = false;
    };
  }, [path, version]);
  return result;
}
