"""The traits of the modern book's hand-to-hand rules."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "special-strike": "It is one of the special strikes, of which an attack may use one.",
        "guarded": "It is a trained unarmed blow, which gives no opening.",
    },
)
declare_traits(
    "weapon",
    {
        "flexible": (
            "It binds without a penalty. An item with it, such as a cloak, lets bare hands do so."
        )
    },
)
declare_traits("creature", {"ready-to-block": "It will block an attack."})
