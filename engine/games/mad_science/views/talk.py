"""Whatever needs no roll: talk, questions, the oracle and scenes on request."""

from engine.decisions import Option
from engine.facts import Cued
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.state import Lab
from engine.games.mad_science.story import episodes
from engine.games.mad_science.views.answers import take_stock
from engine.table import Table
from engine.talk import addressed, confirm_present, deny, intent, roll_oracle, topic

_ORACLE = ("No, and", "No", "No, but", "Yes, but", "Yes", "Yes, and")


def no_roll(table: Table[Lab]) -> None:
    beat, text, state = lead_beat(table), table.action.text, table.state
    meant = intent(text)
    if meant == "oracle":
        _consult(beat, text)
        return
    table.report(Cued(task="answer", actor=beat.who.name, action=text))
    if meant == "speech":
        named = addressed(text, (ally.name for ally in state.allies))
        if not named and state.obstacle and state.obstacle.someone:
            beat.say("reply.foe")
        elif state.allies:
            beat.say("reply.ally", other=named or state.allies[0].name)
        else:
            beat.say("reply.nobody")
    elif meant == "recap":
        table.tell(take_stock(state, topic(text)))
    elif meant == "boast":
        deny(table)
    else:
        beat.say("reply.safe")
    episodes.prompt_player(table)


def oracle(table: Table[Lab]) -> None:
    hints = ["Is anyone watching?", "Is it still alive?", "Is there another way in?"]
    _consult(lead_beat(table), table.ask("question", "Ask a yes or no question.", hints, longest=200))


def _consult(beat: Beat, question: str) -> None:
    table, obstacle, place = beat.table, beat.state.obstacle, beat.state.place
    seen = [*([obstacle.name] if obstacle else []), place.bystander, place.prop]
    if confirm_present(table, question, beat.who.name, seen):
        return
    answers = [Option(id=str(face), label=label) for face, label in enumerate(_ORACLE, 1)]
    choice = table.ask_gm("oracle", question, [Option(id="roll", label="Roll for it"), *answers])
    face = roll_oracle(table, _ORACLE) if choice == "roll" else int(choice)
    table.report(Cued(task="answer", actor=beat.who.name, action=question))
    beat.say(f"oracle.{face}")
