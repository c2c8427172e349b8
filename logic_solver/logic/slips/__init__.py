"""One model of the slips that people make in a log, and its uses.

`kinds` lists what the writer may have meant instead, and how common each slip is. `weighing` finds
how likely the log is with each one mended. From that come the `repairs` of a contradiction, and
the `doubts`: suspicions about a log that is possible but unlikely, looks to take while others play,
and what to double-check before declaring.
"""
