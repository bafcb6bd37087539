"""Cards and ideas with no store, and campaigns with no page."""

from engine import runner
from engine.decisions import Action, plain_answer
from engine.desk.cards import offer
from engine.desk.ideas import Ask
from engine.games import all_games, get_game
from yesbut.desk import cards, ideas
from yesbut.desk.background import Background

OUTCASTS, MAD = get_game("outcasts"), get_game("mad-science")


def beside(game=OUTCASTS, state=None):
    background = Background(game)
    vars(background)["state"] = state
    return background


def kind_of(name):
    return cards.find_kind(name, [Background(game) for game in all_games()])


def deal(name, count=1, theme="", seed=0, **more):
    return list(cards.generate(*kind_of(name), count, theme, seed, **more))


def asked(background, line="it slips", **more):
    return ideas.settled(Ask(game=background.game.id, situation=line, **more), background)


def every_idea(background=None, line="it slips", **more):
    background = background or beside()
    return ideas.brainstorm(asked(background, line, **more), background, 1000)


def play(game, at, action):
    at = runner.act(game, at, action)
    while at.pending:
        at = runner.answer(game, at, plain_answer(at.pending.decision))
    return at


def opened(game=OUTCASTS, seed=1):
    return play(game, runner.begin(game, seed), Action(move="play_now"))


def at_home():
    return play(OUTCASTS, opened(), Action(move="abort"))


def accepted(card, at=None, game=OUTCASTS):
    return play(game, at or opened(game), offer(card)).state
