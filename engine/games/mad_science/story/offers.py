"""What the next episode could be: open threads first, then something new, or the player's own."""

from dataclasses import dataclass, replace

from engine.decisions import OWN, Option
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.rules.effects import LoseAlly, ShiftDanger
from engine.games.mad_science.state import Lab
from engine.games.mad_science.tables import TABLES, Goal, RivalRow, Setting
from engine.notes import Note
from engine.words import named_in, same, sentence, shortened, upper_first

MOST_THREADS = 2
OFFERS = 3
LONGEST_GOAL = 200
NOT_NOW = script.option("not_now")


@dataclass(frozen=True)
class Offer:
    # With no goal, the GM makes one up as the episode opens.
    goal: Goal | None = None
    setting: Setting | None = None
    thread: Note | None = None
    # What the thread or the player has settled already.
    where: str = ""
    rival: RivalRow | None = None
    guests: tuple[str, ...] = ()
    # The player wrote it.
    own: bool = False
    premise: bool = False


def choose(beat: Beat) -> Offer | None:
    table = beat.table
    if about := table.action.about:
        named = next((each for each in open_threads(beat) if same(each.name, about)), None)
        return _from_thread(beat, named, "offer1") if named else _written(beat)
    threads = open_threads(beat)[:MOST_THREADS]
    if table.action.gm:
        beat.cue("jobs")
        beat.fix("offers")
    offers = [_from_thread(beat, thread, f"offer{at + 1}") for at, thread in enumerate(threads)]
    fresh = range(len(offers), OFFERS if table.action.gm or offers else OFFERS - 1)
    offers += [_fresh(beat, f"offer{at + 1}") for at in fresh]
    options = [_option(str(at), offer) for at, offer in enumerate(offers)]
    if table.passed_over("episode"):
        return offers[0]
    [pick] = table.choose("episode", script.question("episode"), [*options, OWN], instead=[NOT_NOW])
    chosen = next((offer for at, offer in enumerate(offers) if str(at) == pick), None)
    # A place that was only offered has not been seen, so it goes back in the deck.
    unseen = [offer.setting.id for offer in offers if offer.setting and offer is not chosen]
    table.state.drawn["settings"] = [
        each for each in table.state.drawn.get("settings", []) if each not in unseen
    ]
    return _written(beat) if pick == OWN.id else chosen


def open_threads(beat: Beat) -> list[Note]:
    """The most pressing first. With no notebook, as in a simulation, they are what is owed."""
    known, state = beat.table.action.known, beat.state
    threads = [note for note in known if note.kind == "thread" and note.status in (None, "open")]
    if not known:
        threads = [
            Note(kind="thread", name=o.thread, text=o.text, about=[o.who]) for o in reversed(state.owed)
        ]
    return sorted(threads, key=lambda note: (note.due is None, note.due))


def let_deadlines_pass(beat: Beat, offer: Offer) -> None:
    """A thread that could wait no longer, and was passed over, goes wrong."""
    state, table = beat.state, beat.table
    late = [
        note for note in open_threads(beat) if note.due is not None and note.due <= 0 and note != offer.thread
    ]
    for at, thread in enumerate(late):
        options = [script.option("late.fails"), script.option("late.waits")]
        if (
            beat.human_gm
            and beat.gm_picks(f"late{at}", script.question("late", name=thread.name), options) != "fails"
        ):
            continue
        beat.fix("thread.ignored", said=_gist(thread))
        table.note(
            script.receipt("too_late", name=thread.name),
            "threads",
            beat.line("thread.ignored", said=_gist(thread)),
        )
        table.write(Note(kind="thread", name=thread.name, status="failed"))
        state.owed = [each for each in state.owed if not same(each.thread, thread.name)]
        friend = next((name for name in thread.about if (ally := state.ally(name)) and not ally.partner), "")
        if friend:
            beat.say("thread.let_down", other=friend)
            beat.take(LoseAlly(name=friend, why=script.label("leaves.let_down")))
        elif not state.danger:
            beat.say("thread.fallout")
            beat.take(ShiftDanger(why=script.label("why.deadline")))


def from_words(beat: Beat, aim: str) -> Offer:
    """An episode in the player's words, with whatever the notebook knows of the names in them."""
    goal = Goal(title=upper_first(shortened(aim.rstrip("."), 40)), aim=upper_first(aim.rstrip(".")))
    return _cast(beat, Offer(goal=goal, own=True), [], aim)


def draw_setting(beat: Beat) -> tuple[Setting, Goal]:
    setting = beat.table.draw("settings", TABLES.settings)
    return setting, beat.table.draw(f"goals.{setting.id}", setting.goals)


def _gist(thread: Note) -> str:
    """A thread as a sentence that says whom it is about."""
    text = sentence(thread.text or thread.name)
    unnamed = [name for name in thread.about[:1] if name.casefold() not in text.casefold()]
    return script.label("concerns", name=unnamed[0], said=text) if unnamed else text


def _option(key: str, offer: Offer) -> Option:
    goal, due = offer.goal or Goal(title="", aim=""), offer.thread.due if offer.thread else None
    wait = "" if due is None else script.label("can_wait" if due > 0 else "last_chance", count=due)
    return Option(id=key, label=goal.title, detail=f"{sentence(goal.aim)} {wait}".strip())


def _fresh(beat: Beat, key: str) -> Offer:
    setting, goal = draw_setting(beat)
    made = beat.invent("offer", key, name=goal.title, text=goal.aim)
    return Offer(goal, setting) if made.drafted else Offer(Goal(title=made.name, aim=made.text.rstrip(".")))


def _from_thread(beat: Beat, thread: Note, key: str) -> Offer:
    state, whom = beat.state, "".join(thread.about[:1])
    owed = next((each for each in state.owed if same(each.thread, thread.name)), None)
    title = beat.line("thread.title", other=whom) if whom else thread.name
    aim = (
        beat.line(f"thread.aim.{owed.kind}", other=owed.who)
        if owed
        else beat.line("thread.aim", said=thread.name)
    )
    made = beat.invent("thread_offer", key, name=title, text=aim, said=f"{thread.name}. {_gist(thread)}")
    hook = beat.line("thread.hook", said=_gist(thread))
    goal = Goal(title=made.name, aim=made.text.rstrip("."), hook=hook)
    offer = _cast(beat, Offer(goal, thread=thread), thread.about, f"{thread.name} {thread.text}")
    if owed and owed.kind in ("enemy", "leverage") and state.is_stranger(owed.who):
        guests = tuple(name for name in offer.guests if not same(name, owed.who))
        return replace(offer, rival=RivalRow(name=owed.who), guests=guests)
    return offer


def _cast(beat: Beat, offer: Offer, about: list[str], text: str) -> Offer:
    """Give an offer the notebook's place, rival and people, where it names them."""
    state = beat.state

    def named(kind: str) -> list[Note]:
        notes = [note for note in beat.table.action.known if note.kind == kind]
        return [
            note
            for note in notes
            if any(same(note.name, name) for name in about)
            or named_in(text, [note.name, *note.aka], whole=True)
        ]

    places, people = named("place"), [note for note in named("person") if _available(state, note.name)]
    foe = next((note for note in people if note.attitude == "hostile"), None)
    return replace(
        offer,
        where=places[0].name if places else "",
        rival=RivalRow(name=foe.name, about=foe.text) if foe else None,
        guests=tuple(note.name for note in people if note is not foe)[:2],
    )


def _available(state: Lab, name: str) -> bool:
    return state.is_stranger(name) and not state.scientist(name)


def _written(beat: Beat) -> Offer:
    table, state = beat.table, beat.state
    question = script.question("episode.goal_and_more" if table.action.gm else "episode.goal")
    hints = TABLES.lines["hints.goal"]
    offer = from_words(
        beat, table.about(LONGEST_GOAL) or table.ask("goal", question, hints, longest=LONGEST_GOAL)
    )
    # A model reads the place and the people from those words, and a human GM is asked as the episode opens.
    if table.action.gm or state.human_gm:
        return offer
    known = table.action.known
    places = [
        offer.where,
        *(note.name for note in known if note.kind == "place" and not note.about),
        *TABLES.lines["hints.place"],
    ]
    where = table.ask(
        "where", script.question("episode.where"), list(dict.fromkeys(filter(None, places)))[:3], longest=80
    )
    row = offer.rival or draw_rival(beat)
    foes = [row.name, *(note.name for note in known if note.kind == "person" and note.attitude == "hostile")]
    foe = table.ask("rival", script.question("episode.rival"), list(dict.fromkeys(foes))[:3], longest=80)
    rival = row if same(foe, row.name) else RivalRow(name=foe)
    return replace(
        offer, where=where, rival=rival, guests=tuple(name for name in offer.guests if not same(name, foe))
    )


def draw_rival(beat: Beat) -> RivalRow:
    return beat.table.draw("rivals", TABLES.rivals, lambda row: beat.state.is_stranger(row.name))
