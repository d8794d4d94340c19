"""The default turn: whom to attack, from where, and in what order."""
