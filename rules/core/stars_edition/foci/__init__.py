"""The combat foci of Stars Without Number. `NAME` is level 1, and `NAME-2` level 2."""
