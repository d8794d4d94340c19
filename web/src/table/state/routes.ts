// The fight's address on the server, and this seat's key to it.

export const token = location.hash.slice(1);
/** The fight's routes are below this address. */
export const routes = new URL(
  `../v1/fights/${location.pathname.split("/").at(-1)}/`,
  location.href,
);

type Options = { method?: string; body?: object; signal?: AbortSignal };

export const fetchRoute = (path: string, { body, ...options }: Options) =>
  fetch(new URL(path, routes), {
    ...options,
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
