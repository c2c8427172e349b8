"""The web app of `logic-solver serve`. Its pages are in `pages`.

    running    opens the port, and starts the server
    routes     lets a request past `guards` and `keys`, on to `host_routes` or `guest_routes`
    house      all that one server has open:
      folder     the logs in the folder; `listing` sums them up
      notebooks  a log that is being kept at a real table
      tables     a game that is hosted for friends; `sittings` keeps it on disk
      replays    a game to step through afterwards
      puzzles    what the solving board asks for, and the course
      thinking   the other processes, in which slow work is done

A notebook or a table is a `rooms.Room`: pages watch it, and are sent its state when it changes.
The routes under /api are for these pages alone, and are no public interface.
"""
