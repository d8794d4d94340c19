"""The routes for whoever runs the server: health, readiness and metrics."""

from fastapi import APIRouter, Depends, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from vambrace.ecs.errors import Rejected
from vambrace.server.messages import Status
from vambrace.server.tables import Tables
from vambrace.server.web.access import Authenticator
from vambrace.server.web.http import PRIVATE, TypedErrors, reply
from vambrace.server.web.openapi import described
from vambrace.server.web.routes import service_only


def monitoring_router(tables: Tables, authenticator: Authenticator) -> APIRouter:
    router = APIRouter(route_class=TypedErrors)

    @router.get("/health", **described(Status))
    async def health() -> Response:
        """The process answers. For anyone."""
        return reply(Status("ok"))

    @router.get("/ready", **described(Status))
    async def ready() -> Response:
        """The database answers too. For anyone."""
        if not await tables.ready():
            raise Rejected("unavailable", "the database does not answer")
        return reply(Status("ok"))

    @router.get("/metrics", dependencies=[Depends(service_only(authenticator))], **described())
    async def metrics() -> Response:
        """Figures in Prometheus's text format. For the service."""
        tables.metrics.fights_in_memory.set(tables.in_memory)
        text = await tables.in_thread(generate_latest, tables.metrics)
        return Response(text, 200, PRIVATE, CONTENT_TYPE_LATEST)

    return router
