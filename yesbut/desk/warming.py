"""Reading the tables ahead, so that the first idea is as quick as the rest."""

from engine.games import all_games
from yesbut.desk.brainstorming import Query, brainstorm
from yesbut.desk.generating import generate
from yesbut.desk.situation import desk_of
from yesbut.text import reading


def warm_up() -> None:
    """Blocks until the meaning model, if there is to be one, has read the usual rows."""
    reading.wait()
    for game in all_games():
        if game.desk:
            desk = desk_of(game)
            for words in (*desk.spots().values(), *desk.deeds().values()):
                brainstorm(Query(game=game.id, situation=words[0], outcome="failure"))
            for kind in desk.kinds:
                next(generate(game, kind, about=desk.example))
