"""esper's world is a module global, which threads and the host would share with us."""

from types import ModuleType
from typing import Any

import esper

_SPEC: Any = esper.__spec__
_CODE = _SPEC.loader.get_code("esper")


def private_esper() -> Any:
    """The esper module, loaded afresh, with an empty world that nobody else can reach."""
    module = ModuleType("esper")
    exec(_CODE, vars(module))
    return module
