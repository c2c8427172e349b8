"""The live table: a session edits a log on disk, and a scene says what the log asks for next."""
