"""The page behind a seat's link. The token is in the link's fragment, which no browser sends."""

from fastapi.responses import HTMLResponse

from vambrace.server.web.http import PRIVATE
from vambrace.viewer.page_builder import page

# The page states the rest of its security policy itself. This part must be a header.
_HEADERS = {**PRIVATE, "Content-Security-Policy": "frame-ancestors 'none'"}


async def table_page(fight: str) -> HTMLResponse:
    """The same for every fight, so it needs no token and tells nothing."""
    return HTMLResponse(page("table", "Vambrace"), headers=_HEADERS)
