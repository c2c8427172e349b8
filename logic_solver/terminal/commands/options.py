"""Arguments and flags that several commands share."""

from typing import Annotated, Literal

import typer

from logic_solver.logic.advisor.company import PlayerLevel
from logic_solver.logic.answers import Engine

LogArgument = Annotated[
    str, typer.Argument(metavar="LOG", help="The log's path, or - for standard input.")
]
LogsArgument = Annotated[
    list[str],
    typer.Argument(metavar="LOG...", help="A log, or - for standard input; or many, or a folder."),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
ViewerFlag = Annotated[
    str | None,
    typer.Option("--as", metavar="NAME", help="Use what this player, or the 'table', knows."),
]
AtFlag = Annotated[
    int | None, typer.Option("--at", metavar="LINE", help="The position after this line.")
]
EngineFlag = Annotated[
    Engine, typer.Option(help="count is instant; cpsat is the slower reference; auto is count.")
]
TrustFlag = Annotated[
    float,
    typer.Option(
        metavar="T", help="From 0 up to 1: how far to believe that nobody guesses a card they see."
    ),
]
AsWrittenFlag = Annotated[
    bool, typer.Option("--as-written", help="Take the log to be true, and look for no typo.")
]
TimeLimitFlag = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", min=0, help="Give up on a CP-SAT search after this long."),
]
VariantFlag = Annotated[Literal["standard", "jokers"], typer.Option(help="The deck.")]
JobsFlag = Annotated[
    int, typer.Option(min=0, metavar="N", help="Processes to use; 0 for all cores.")
]
OpponentsFlag = Annotated[
    PlayerLevel | None, typer.Option(help="How well they play. By default the log is the guide.")
]
PartnerFlag = Annotated[
    PlayerLevel | None, typer.Option(help="How well your partner plays. The same default.")
]
