"""Running a recording's steps again, and seeing whether they come out the same."""
