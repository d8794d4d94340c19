"""The records and bytes of a recording."""
