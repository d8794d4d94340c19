"""The router for a host's app, and the app that `vambrace serve` runs."""

from collections.abc import Collection

from fastapi import APIRouter, FastAPI, WebSocket
from fastapi.middleware.cors import CORSMiddleware

from vambrace.server.tables import Tables
from vambrace.server.web.access import Authenticate, Authenticator, Tokens
from vambrace.server.web.http import measured
from vambrace.server.web.monitoring import monitoring_router
from vambrace.server.web.openapi import add_schemas
from vambrace.server.web.origins import read_origins
from vambrace.server.web.page import table_page
from vambrace.server.web.routes import add_routes
from vambrace.server.web.sockets import SocketSession


def create_router(
    tables: Tables, authenticate: Authenticate, *, origins: Collection[str] = ()
) -> APIRouter:
    """Everything under `/v1/fights`, for `include_router`.

    Pages of `origins` may call with the host's cookies, as those of the server's own origin may.
    """
    authenticator = Authenticator(authenticate, read_origins(origins))
    router = APIRouter(
        prefix="/v1/fights", route_class=measured(tables.metrics), lifespan=tables.running
    )
    add_routes(router, tables, authenticator)

    @router.websocket("/{fight}/socket")
    async def socket(socket: WebSocket, fight: str) -> None:
        await SocketSession(socket, fight, tables, authenticator).hold()

    return router


def create_app(tables: Tables, service_key: str, *, origins: Collection[str] = ()) -> FastAPI:
    """Pages of `origins` may call the routes from a browser (CORS)."""
    # FastAPI's pages for browsing the routes load scripts from the network, so they are off.
    app = FastAPI(
        title="Vambrace", version="1", openapi_url="/v1/openapi.json", docs_url=None, redoc_url=None
    )
    tokens, allowed = Tokens(tables, service_key), read_origins(origins)
    app.include_router(create_router(tables, tokens, origins=origins))
    app.include_router(monitoring_router(tables, Authenticator(tokens, allowed)))
    add_schemas(app)
    app.add_api_route("/table/{fight}", table_page, include_in_schema=False)
    if origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[str(each) for each in allowed],
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["Authorization"],
            expose_headers=["Content-Disposition", "Retry-After"],
        )
    return app
