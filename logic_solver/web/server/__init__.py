"""The web app of `logic-solver serve`. Its pages are in `web/pages`.

    running    opens the port, and starts the server
    routes     maps each request to one of the things below, once `guards` has let it in
    folder     the logs in the folder, and their standings
    notebooks  a log that is being kept at a real table
    tables     a game that is hosted for friends; `seating` is what it keeps on disk
    replays    a game to step through afterwards

A notebook or a table is a `rooms.Room`: pages watch it, and are sent its state when it changes.
The routes under /api are for these pages alone, and are no public interface.
"""
