"""Hearts, Rummy and Casino as the touch table gets them. Nothing here knows one from another."""

from logic_solver.app.keeping.pile_stages import PileSetUp, PileTurns
from logic_solver.app.keeping.stage import Stage
from logic_solver.pile_games.asking import MoveToPick
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.games import kind_called, pile_game_names
from logic_solver.pile_games.reader import read_heading
from logic_solver.pile_games.sections import Section, cell_text
from logic_solver.server.refusals import Json


def pile_set_up_json(stage: Stage) -> Json:
    """The games to choose among, and whatever the log has already chosen."""
    begun = None
    if isinstance(stage, PileSetUp):
        players, _, rules = read_heading(stage.kind, stage.lines)
        begun = {"game": stage.kind.rules.name, "players": players, "rules": rules}
    games = [_choice_json(kind_called(name).rules) for name in pile_game_names()]
    return {"stage": "pile set-up", "games": games, "begun": begun}


def _choice_json(rules: type[PileGame]) -> Json:
    return {
        "name": rules.name,
        "player_counts": list(rules.player_counts),
        "usual_players": rules.usual_players,
        "house_rules": _house_rules_json(rules),
    }


def _house_rules_json(rules: type[PileGame]) -> list[Json]:
    return [{"name": name, **rule._asdict()} for name, rule in rules.house_rules.items()]


def pile_turns_json(stage: PileTurns) -> Json:
    game, odds = stage.game, stage.odds
    in_force = {
        rule: line.number
        for line in stage.lines
        for rule in read_heading(stage.kind, [line]).rules
        if rule in game.rules
    }
    return {
        "stage": "piles",
        "game": game.name,
        "players": list(game.players),
        "question": stage.next_move.prompt,
        "last": next(reversed(game.canonical.values()), None),
        "moves": [_move_json(move) for move in stage.moves_to_pick()],
        "headlines": [line._asdict() for line in odds.headlines] if odds else [],
        "sections": [_grid_json(each) for each in odds.sections if each.shown] if odds else [],
        "whereabouts": {card: where.odds for card, where in odds.cards.items()} if odds else {},
        "scores": game.scores,
        "totals": game.totals,
        "winners": [game.players[seat] for seat in game.winners],
        "score_gaps": game.score_gaps(),
        "house_rules": _house_rules_json(type(game)),
        "suspected_rule": stage.suspected_rule and stage.suspected_rule.edits[0].text,
        "rule_lines": in_force,
    }


def _move_json(move: MoveToPick) -> Json:
    pickings = [
        picking._asdict() | {"labels": dict(picking.labels), "narrowed": dict(picking.narrowed)}
        for picking in move.pickings
    ]
    return move._asdict() | {"pickings": pickings, "is_possible": move.is_possible}


def _grid_json(section: Section) -> Json:
    first_row, *_ = section.shown.values()
    return {
        "title": f"{section.title} (%)" if section.has_chances else section.title,
        "is_for_the_move": section.is_for_the_move,
        "columns": list(first_row),
        "rows": [[label, *map(cell_text, row.values())] for label, row in section.shown.items()],
    }
