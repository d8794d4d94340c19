"""A fight as the rows of a spreadsheet."""
