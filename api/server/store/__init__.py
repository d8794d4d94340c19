"""Where the fights are kept: the database, its locks and its commits."""
