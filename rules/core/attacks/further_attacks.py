"""What the rules that give further attacks in a turn share."""

from vambrace.rules.kit.attacks import Strike


def pay_as_full_attack(strike: Strike) -> None:
    """The turn's second attack takes its move action, and later ones take nothing."""
    strike.cost = "move" if strike.number == 1 else "free"
