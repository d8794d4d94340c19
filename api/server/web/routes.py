"""The HTTP routes."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from vambrace.ecs.errors import Rejected
from vambrace.encounters.play.command_input import require_gm
from vambrace.encounters.scenario.loading import Scenario, examples, load_scenario
from vambrace.encounters.views.catalog import GmCatalog, Settable
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.formats.measures import kebab
from vambrace.formats.reading import MAX_TEXT
from vambrace.formats.spelling import pick
from vambrace.schemas.forms import Forms, forms_for
from vambrace.server import messages
from vambrace.server.limits import Limits
from vambrace.server.messages import parse, typed
from vambrace.server.table import LiveTable
from vambrace.server.tables import Tables
from vambrace.server.web import actions
from vambrace.server.web.access import SERVICE, Authenticator, viewer_of
from vambrace.server.web.http import JSON, PRIVATE, body_of, reply, require_one
from vambrace.server.web.openapi import described
from vambrace.viewer.pictures import Picture

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
StandIn = Annotated[
    str | None,
    Query(alias="as", min_length=1, max_length=MAX_TEXT, description="Stand in for this player."),
]
Count = Annotated[int, Query(ge=0)]
After = Annotated[str, Query(pattern="^[0-9a-f]{0,32}$", description="The last page's `next`.")]
Standing = Annotated[bool, Query(description="Only the commands that can be amended.")]
PageSize = Annotated[int, Query(ge=1, le=1000)]


def _scenario_in(body: bytearray, limits: Limits) -> Scenario:
    asked = typed(parse(body, limits.nesting), messages.NewFight)
    require_one(scenario=asked.scenario, example=asked.example)
    # A mapping can name no file, and an example is never looked for in the working folder.
    if asked.scenario is not None:
        if _stat_blocks_in(asked.scenario) > limits.stat_blocks:
            limit = f"the limit is {limits.stat_blocks:,} stat blocks"
            raise Rejected("too-large", f"{limit}; send only those of this fight")
        return load_scenario(asked.scenario)
    return load_scenario(examples()[pick(str(asked.example), examples(), "example")])


def _stat_blocks_in(scenario: Wire) -> int:
    tables = (each for each in scenario.values() if isinstance(each, dict))
    sheets = (each for table in tables for each in table.values() if isinstance(each, dict))
    return sum(kebab(key) == "stat-block" for sheet in sheets for key in sheet)


def service_only(authenticator: Authenticator) -> Callable[..., Awaitable[None]]:
    async def service(request: Request, bearer: Bearer) -> None:
        fight, token = request.path_params.get("fight"), bearer.credentials if bearer else None
        if await authenticator.identify(request, fight, token) is not SERVICE:
            raise Rejected("service-only", "that needs the service key")

    return service


def add_routes(router: APIRouter, tables: Tables, authenticator: Authenticator) -> None:
    limits, service = tables.limits, service_only(authenticator)

    async def seated(
        request: Request, fight: str, bearer: Bearer, player: StandIn = None
    ) -> tuple[LiveTable, Viewer]:
        token = bearer.credentials if bearer else None
        viewer = viewer_of(await authenticator.identify(request, fight, token), player)
        table = tables.table(fight)
        table.rate_limiters[viewer].spend()
        return table, viewer

    At = Annotated[tuple[LiveTable, Viewer], Depends(seated)]

    async def sent(request: Request) -> Wire:
        return parse(await body_of(request, limits.message_bytes), limits.nesting)

    made = described(messages.Created, messages.NewFight, 201)

    @router.post("", dependencies=[Depends(service)], **made)
    async def create_fight(request: Request) -> Response:
        """Start a fight, with a seat for the GM and for each player. For the service."""
        body = await body_of(request, limits.scenario_bytes)
        scenario = await tables.in_thread(_scenario_in, body, limits)
        return reply(await tables.create(scenario), 201)

    @router.get("", dependencies=[Depends(service)], **described(messages.Fights))
    async def list_fights(after: After = "", limit: PageSize = 100) -> Response:
        """A page of the stored fights, in the order of their ids. For the service."""
        return reply(await tables.fights(after, limit))

    @router.post("/{fight}/commands", **described(messages.Happened, messages.WireCommand))
    async def submit(request: Request, at: At) -> Response:
        """Carry out a command. The answer comes once it is committed."""
        return reply(await actions.submit(*at, messages.Submit(await sent(request))))

    @router.get("/{fight}/forms", **described(Forms))
    async def forms(at: At) -> Response:
        """The schemas of the commands that the fight's rules accept from the caller."""
        table, viewer = at
        return reply(await table.read(lambda fight: forms_for(fight, viewer)))

    @router.post("/{fight}/map", **described(messages.Happened, messages.WireCommand))
    async def set_map(request: Request, at: At) -> Response:
        """Carry out a `set-map`, which may be as large as a scenario. For the GM."""
        require_gm(at[1])
        body = await body_of(request, limits.scenario_bytes)
        command = await tables.in_thread(parse, body, limits.nesting)
        if command.get("do") != "set-map":
            raise Rejected("bad-command", "this route takes only a `set-map`")
        return reply(await actions.submit(*at, messages.Submit(command)))

    @router.get("/{fight}/picture", **described(Picture))
    async def picture(at: At) -> Response:
        """The whole picture of the map as it is now. With none, the status is 204."""
        data = await tables.picture(at[0].id)
        return Response(data, 200, PRIVATE, JSON) if data else Response(None, 204, PRIVATE)

    @router.get("/{fight}/view", **described(messages.Viewed))
    async def view(at: At) -> Response:
        """The state that the caller may see."""
        return reply(await actions.view(*at))

    @router.get("/{fight}/options", **described(messages.Offered))
    async def options(at: At, combatant: Annotated[str, Query(max_length=MAX_TEXT)]) -> Response:
        """The commands that the caller can send for a combatant now."""
        return reply(await actions.options(*at, messages.Options(combatant)))

    @router.post("/{fight}/preview", **described(messages.Previewed, messages.WireCommand))
    async def preview(request: Request, at: At) -> Response:
        """What is known of a command before it is sent. It changes nothing."""
        return reply(await actions.preview(*at, messages.Submit(await sent(request))))

    @router.get("/{fight}/events", **described(messages.Happened))
    async def events(at: At, since: Count = 0) -> Response:
        """The events that the caller has missed since a revision."""
        return reply(await actions.since(*at, since))

    @router.post("/{fight}/auto", **described(messages.Happened, messages.Auto))
    async def auto(request: Request, at: At) -> Response:
        """Let the tactics play one command, or the rest of the turn. For the GM."""
        return reply(await actions.auto(*at, typed(await sent(request), messages.Auto)))

    @router.get("/{fight}/steps", **described(messages.Listed))
    async def steps(at: At, start: Count = 0, standing: Standing = False) -> Response:
        """The commands so far, by the step numbers that an amendment takes. For the GM."""
        return reply(await actions.steps(*at, start, standing))

    @router.get("/{fight}/catalog", **described(GmCatalog))
    async def catalog(at: At) -> Response:
        """The templates, creatures and conditions to bring in, and the players. For the GM."""
        return reply(await actions.catalog(*at))

    @router.get("/{fight}/settable", **described(Settable))
    async def settable(at: At, combatant: Annotated[str, Query(max_length=MAX_TEXT)]) -> Response:
        """The numbers of a combatant that `set-value` takes. For the GM."""
        return reply(await actions.settable(*at, combatant))

    @router.post("/{fight}/amend", **described(messages.Amended, messages.Amend))
    async def amend(request: Request, at: At) -> Response:
        """Correct an earlier command, or preview that. For the GM."""
        return reply(await actions.amend(*at, typed(await sent(request), messages.Amend)))

    @router.get("/{fight}/recording", **described())
    async def recording(at: At) -> Response:
        """The recording, with the seed and every secret. For the GM."""
        table, viewer = at
        require_gm(viewer)
        headers = {**PRIVATE, "Content-Disposition": f'attachment; filename="{table.id}.replay"'}
        return Response(await tables.recording(table.id), 200, headers, "application/octet-stream")

    @router.post("/{fight}/seats", **described(messages.Seat, messages.NewSeat, 201))
    async def add_seat(request: Request, at: At) -> Response:
        """Make a seat and its token. For the GM."""
        table, viewer = at
        require_gm(viewer)
        asked = typed(await sent(request), messages.NewSeat)
        require_one(player=asked.player, gm=asked.gm)
        return reply(await tables.add_seat(table.id, asked.player or GM), 201)

    @router.get("/{fight}/seats", **described(list[messages.Seat]))
    async def seats(at: At) -> Response:
        """The seats, without their tokens. For the GM."""
        table, viewer = at
        require_gm(viewer)
        return reply(await tables.seats(table.id))

    @router.delete("/{fight}/seats/{seat}", **described(status=204))
    async def revoke_seat(at: At, seat: str) -> None:
        """End a seat's token, and close its sockets. For the GM."""
        table, viewer = at
        require_gm(viewer)
        await tables.revoke(table.id, seat)

    @router.delete("/{fight}", dependencies=[Depends(service)], **described(status=204))
    async def delete_fight(fight: str) -> None:
        """Delete a fight with its steps and seats. For the service."""
        await tables.delete(fight)
