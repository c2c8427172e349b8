"""Advice at the prompt, while a log is kept."""

from tests.games import case


def test_the_live_prompt_advises_at_my_decisions_only(cli, tmp_path):
    log = tmp_path / "game.logic"
    log.write_text(case("opening"))
    screens = cli("table", log, stdin="3 9\nb1 2 n\n1\n").out.split("> ")[:-1]
    tips = [screen.partition("Advice: ")[2].split(" ")[0] for screen in screens]
    assert tips == ["", "guess", "reveal", ""]
    assert not any("wins about" in screen for screen in screens)
