"""The traits of the abilities of monsters."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("weapon", {"rock": "It is a thrown rock, which a giant may catch."})
declare_traits("attack", {"raking": "It is made with the hind claws."})
declare_traits("maneuver", {"after-hit": "It follows a hit, with no opening and no touch attack."})
