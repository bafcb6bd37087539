"""What is drawn ahead and still unrevealed, so that a model may write it afresh."""

from collections.abc import Mapping

from engine.decisions import Wish
from engine.games.mad_science.content import Being, RivalRow
from engine.games.mad_science.state import Lab

_RIVAL = {
    "name": "a rival scientist's name, with a title",
    "about": "one sentence that names them and says why they want what you want",
    "meddles": "one sentence in which they interfere from afar, true in any place",
    "finale": "one sentence in which they confront you in person, true in any place",
}
_BEING = {
    "name": "a strange creature: a short singular noun that starts with 'the'",
    "text": "one sentence that shows it doing something",
    "common": "a few words on what a scientist might have in common with it",
    "problem": "one sentence on the biggest problem in its life",
    "condition": "one sentence on what it demands in return for friendship",
}


def wishes(state: Lab) -> list[Wish]:
    found = []
    if state.next_being:
        slot, draft = f"being-{state.beings_drawn}", state.next_being.model_dump()
        found.append(Wish(slot=slot, kind="strange being", about=state.place.name, draft=draft, guide=_BEING))
    if state.episode and state.episode.secret:
        found.append(
            Wish(
                slot=f"discovery-{state.episodes}",
                kind="discovery",
                about=f"{state.episode.rival.name}, the rival for {state.episode.goal.prize}",
                draft={"text": state.episode.secret},
                guide={"text": "one sentence: a surprising, useful fact about the rival, who is named in it"},
            )
        )
    if state.next_rival:
        slot = f"rival-{state.rivals_drawn}"
        found.append(Wish(slot=slot, kind="rival", draft=state.next_rival.model_dump(), guide=_RIVAL))
    return found


def adopt(state: Lab, wish: Wish, fields: Mapping[str, str]) -> None:
    if wish.kind == "rival":
        state.next_rival = RivalRow(**fields)
    elif wish.kind == "strange being":
        state.next_being = Being(**fields)
    elif state.episode:
        state.episode.secret = fields["text"]
