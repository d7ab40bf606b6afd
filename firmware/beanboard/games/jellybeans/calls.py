"""How the board calls a player of JELLY BEANS: to her turn, and as the winner."""

from beanboard.api import Beat, Effect, Line, Talk, timing
from beanboard.games.jellybeans import lights, sentences
from beanboard.games.jellybeans.view import JellyBeansView


def about(view: JellyBeansView, childs: str, computers: str) -> Line:
    """A sentence about the side in turn, by its colour. The board calls itself "I"."""
    player = view.players[view.turn]
    return Line(computers) if player.is_board else Line(childs, player.colour)


def turn(view: JellyBeansView, *, aloud: bool) -> Beat:
    """The call to a turn. Each side has its own chime, so team-mates are always named too."""
    said = _team_call(view) if view.is_teams else _named(view, "turn", "my-turn") if aloud else None
    chime = Effect.CHIME_B if view.side else Effect.CHIME_A
    return Beat(said, lights.sweep(view), timing.CHIME, chime)


def team_mate(view: JellyBeansView) -> Talk:
    """Says which of a team has the turn, since the glow of their side does not."""
    return [_team_call(view)] if view.is_teams else []


def result(view: JellyBeansView) -> Line:
    if len(view.sides) == 1:
        return sentences.solitaire_result(view.sides[0].rolls)
    return about(view, "team-wins", "i-win") if view.is_teams else _named(view, "wins", "i-win")


def _named(view: JellyBeansView, childs: str, computers: str) -> Line:
    player = view.players[view.turn]
    return Line(computers) if player.is_board else Line(childs, player.name)


def _team_call(view: JellyBeansView) -> Line:
    player = view.players[view.turn]
    return Line("turn", player.name) if player.child else Line("team-turn", view.turn + 1)
