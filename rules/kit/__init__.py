"""Everything that a rule is written with. Our rules use it, and so does a host's own.

Each module is one topic, and its `__all__` lists what it offers. All of it imports from here too.
"""

from vambrace.rules.kit.actions import *
from vambrace.rules.kit.advice import *
from vambrace.rules.kit.attacks import *
from vambrace.rules.kit.basics import *
from vambrace.rules.kit.checks import *
from vambrace.rules.kit.conditions import *
from vambrace.rules.kit.creatures import *
from vambrace.rules.kit.damage import *
from vambrace.rules.kit.gear import *
from vambrace.rules.kit.healing import *
from vambrace.rules.kit.measures import *
from vambrace.rules.kit.movement import *
from vambrace.rules.kit.space import *
from vambrace.rules.kit.turns import *
