"""The map: squares, walls, doors and zones, and the geometry between them."""
