"""Reading what users type, measures, and the wire form."""
