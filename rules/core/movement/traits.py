"""The traits of the rules of movement."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "condition", {"shares-space": "The creature is a mount, and its rider stands for both."}
)
declare_traits("weapon", {"lance": "It deals double damage in a mounted charge."})
declare_traits("attack", {"charge": "It ends a charge. The move has it too."})
declare_traits("creature", {"speed:*": "A speed on its sheet, as in `speed:swim`."})
declare_traits("move", {"walk": "Its gait, when it names none."})
declare_traits("damage", {"falling": "Its type, that of a fall."})
