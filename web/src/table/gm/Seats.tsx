import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { token } from "../state/routes";
import { call } from "./routes";
import { TextField } from "./TextField";
import { useRoute } from "./useRoute";

/** `player` is null for a GM. The token is given once, when the seat is made. */
type Seat = { seat: string; player: string | null; token?: string };

const linkTo = (key: string, query = "") => `${location.origin}${location.pathname}${query}#${key}`;
const whose = (seat: Seat) => (seat.player === null ? "a GM" : seat.player);
const byName = (a: Seat, b: Seat) => (a.player ?? "").localeCompare(b.player ?? "");

function Link({ seat, link }: { seat: Seat; link: string }) {
  const [copied, setCopied] = useState(false);
  // Without HTTPS there is no clipboard, and the selected text is left for the GM to copy.
  async function copy(button: HTMLElement) {
    button.parentElement?.querySelector("input")?.select();
    await navigator.clipboard?.writeText(link).then(() => setCopied(true), Boolean);
  }
  return (
    <div class="row link">
      <input type="text" readOnly value={link} aria-label={`The link for ${whose(seat)}`} />
      <button type="button" onClick={({ currentTarget }) => copy(currentTarget)}>
        {copied ? "Copied" : "Copy"}
      </button>
      <p class="caption">It cannot be shown again once you leave this page.</p>
    </div>
  );
}

/** It asks first, since Undo does not bring a seat back. */
function Revoke({ seat, onRevoke }: { seat: Seat; onRevoke(): void }) {
  const [asked, setAsked] = useState(false);
  const warning = seat.player === null ? "Sure? It may be your own" : "Sure? The link will stop";
  return (
    <button
      type="button"
      class={asked ? "danger" : "quiet"}
      aria-label={asked ? undefined : `Revoke the seat of ${whose(seat)}`}
      onClick={({ detail }) => (asked && detail < 2 ? onRevoke() : setAsked(true))}
      onBlur={() => setAsked(false)}
    >
      {asked ? warning : "Revoke"}
    </button>
  );
}

export function Seats({ shown, players }: { shown: boolean; players?: string[] }) {
  const [changes, setChanges] = useState(0);
  const [made, setMade] = useState<Seat[]>([]);
  const seats = useRoute<Seat[]>(shown ? "seats" : undefined, changes) ?? [];
  const [player, adding] = [useSignal(""), useSignal(false)];

  async function add(body: { player: string } | { gm: true }) {
    if (adding.value) return;
    adding.value = true;
    const seat: Seat | undefined = await (await call("POST", "seats", body))?.json();
    adding.value = false;
    if (!seat) return;
    if ("player" in body) player.value = "";
    setMade((before) => [...before, seat]);
    setChanges((before) => before + 1);
  }

  async function revoke({ seat }: Seat) {
    await call("DELETE", `seats/${seat}`);
    document.getElementById("gm-seats")?.focus();
    setChanges((before) => before + 1);
  }

  return (
    <>
      <ul class="listing seats">
        {seats.toSorted(byName).map((seat) => {
          const key = made.find((each) => each.seat === seat.seat)?.token;
          const watches = seat.player !== null && players && !players.includes(seat.player);
          return (
            <li key={seat.seat}>
              <span>
                {seat.player ?? "GM"} {watches && <small>spectator</small>}
              </span>
              {seat.player !== null && (
                <a
                  href={linkTo(token, `?${new URLSearchParams({ as: seat.player })}`)}
                  target="_blank"
                  rel="noreferrer"
                >
                  See as {seat.player}
                </a>
              )}
              <Revoke seat={seat} onRevoke={() => revoke(seat)} />
              {key && <Link seat={seat} link={linkTo(key)} />}
            </li>
          );
        })}
      </ul>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          void add({ player: player.value.trim() });
        }}
      >
        <TextField label="Player" text={player} suggestions={players} required />
        <button type="submit">Make a link</button>
        <button type="button" onClick={({ detail }) => detail < 2 && add({ gm: true })}>
          Make a GM's link
        </button>
      </form>
    </>
  );
}
