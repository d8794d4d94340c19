"""The traits that several of the modern book's subjects share."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("item", {"repair": "It is a kit for repairing armor and weapons."})
