"""A prompt that keeps a board in sight, and shows what is said under it a page at a time."""

from abc import abstractmethod
from collections.abc import Sequence

from rich.text import Text

from logic_solver.app.keeping.stage import Question
from logic_solver.common.errors import SolverError
from logic_solver.terminal.prompts.conversation import Conversation, Help, Reply, keys_of
from logic_solver.terminal.screens.text import (
    error_text,
    hanging,
    height_of,
    help_lines,
    plain,
    stack,
)

_SHORTEST_PAGE = 4  # lines


class Pages:
    """Lines to read, and how far the reader has got."""

    def __init__(self, lines: Sequence[Text] = ()) -> None:
        self.lines = lines
        self._starts = [0]  # of each page up to this one
        self._end = 0  # of this one
        self.has_more = False

    def page(self, width: int, room: int) -> list[Text]:
        wrapped = [part for line in self.lines for part in hanging("", line, width)]
        start = self._starts[-1]
        page = wrapped[start : start + room]
        self.has_more = start + room < len(wrapped)
        if self.has_more:
            page = _to_a_full_stop(page)
        self._end = start + len(page)
        return page

    def turn(self) -> None:
        self._starts.append(self._end)

    def turn_back(self) -> None:
        self._starts = self._starts[:-1] or [0]

    def rewind(self) -> None:
        self._starts = [0]


def _to_a_full_stop(page: list[Text]) -> list[Text]:
    """Without a last sentence that runs over, or a heading whose steps are on the next page."""
    for length in range(len(page), len(page) // 2, -1):
        last = page[length - 1]
        if not last.plain.strip() or (last.plain.rstrip().endswith(".") and not _is_heading(last)):
            return page[:length]
    return page


def _is_heading(line: Text) -> bool:
    return any(span.style == "bold" for span in line.spans)


class PagedPrompt(Conversation):
    """From a pipe there are no pages, and the board is printed only when it has changed."""

    def __init__(self) -> None:
        self._said = Pages()
        self._aside: Pages | None = None  # such as help, which covers what was said for a while

    @abstractmethod
    def frames(self) -> list[list[Text]]:
        """What stands above the page: the roomiest way first, and the barest last."""

    @property
    @abstractmethod
    def next_question(self) -> Question:
        """The question once there are no more pages."""

    @abstractmethod
    def answer(self, typed: str) -> Reply:
        """Any line but one that turns a page."""

    @property
    def question(self) -> Question:
        if self._pages.has_more:
            return Question("Enter for more", "or back, or any command")
        if self._aside:
            return Question("Enter to go on", "or any command")
        return self.next_question

    @property
    def has_more(self) -> bool:
        """Whether some of what was said is still to be shown."""
        return self._said.has_more

    @property
    def _pages(self) -> Pages:
        return self._aside or self._said

    def obey(self, typed: str) -> Reply:
        match keys_of(typed):
            case [] | ["more"] if self._pages.has_more:
                self._pages.turn()
            case [] | ["more"] if self._aside:
                self._aside = None
            case [] | ["more"]:
                return self.go_on()
            case ["back"]:
                self._pages.turn_back()
            case _:
                return self.answer(typed)
        return self._screen(self._pages)

    def read_on(self) -> Reply:
        self._said.turn()
        return self.say_again()

    def has_room_for(self, lines: Sequence[Text]) -> bool:
        """On one screen, under the whole frame."""
        needed = height_of([*self.frames()[0], *lines], self.width)
        return self.height is not None and needed < self.height

    def go_on(self) -> Reply:
        """What an empty line does when all has been read."""
        self._said.rewind()
        return self.say_again()

    def say(self, lines: Sequence[Text], changed: bool = True) -> Reply:
        self._said, self._aside = Pages(lines), None
        return self._screen(self._said, changed)

    def say_again(self) -> Reply:
        self._aside = None
        return self._screen(self._said if self.height else Pages())

    def say_aside(self, lines: Sequence[Text]) -> Reply:
        aside = Pages(lines)
        self._aside = aside if self.height else None
        return self._screen(aside, changed=False)

    def show_help(self, entries: Help) -> Reply:
        return self.say_aside(help_lines(entries, self.width))

    def refusal(self, error: SolverError) -> Reply:
        pages = Pages(list(error_text(error).split()))
        return self._screen(pages, changed=False)._replace(failed=True)

    def _screen(self, pages: Pages, changed: bool = True) -> Reply:
        if self.height is None:
            return Reply(_screen_of(self.frames()[0] if changed else [], pages.lines))
        prompt = plain(f"{self.next_question.prompt}> ({self.next_question.example})")
        frames, height = self.frames(), self.height - height_of([prompt], self.width)
        rooms = [height - height_of(frame, self.width) for frame in frames]
        # Trimmings give way to a whole message. The barest frame is a last resort.
        whole = height_of(pages.lines, self.width)
        needs = [whole] * (len(frames) - 2) + [min(whole, _SHORTEST_PAGE)]
        chosen = next((n for n, need in enumerate(needs) if need <= rooms[n]), -1)
        page = pages.page(self.width, rooms[chosen] if rooms[chosen] > 0 else _SHORTEST_PAGE)
        return Reply(_screen_of(frames[chosen], page), fresh_screen=True)


def _screen_of(frame: Sequence[Text], page: Sequence[Text]) -> Text:
    lines = [*frame, *page]
    while lines and not lines[-1].plain.strip():
        lines.pop()
    return stack(lines)
