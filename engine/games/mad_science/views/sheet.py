"""The state as clients and the narrator see it."""

from engine.games.mad_science.beat import bare
from engine.games.mad_science.content import MoveId
from engine.games.mad_science.rules.ledger import signed
from engine.games.mad_science.rules.madness import groundable
from engine.games.mad_science.state import MOST_DANGER, OBSTACLES, Episode, Lab, Scientist
from engine.games.mad_science.views.roll_card import SPECS, idea
from engine.sheet import Brief, Entry, Meter, Panel, Sheet, Suggestion
from engine.words import listed, quoted, upper_first

# The moves worth suggesting against each kind of obstacle.
_APPROACHES: dict[str, list[MoveId]] = {
    "thing": ["invent", "stunt", "sabotage", "analyze"],
    "mystery": ["analyze", "invent", "stunt", "sabotage"],
    "person": ["dominate", "sabotage", "befriend", "stunt", "invent"],
    "being": ["befriend", "invent", "stunt", "analyze", "dominate", "sabotage"],
    "rival": ["sabotage", "invent", "dominate", "stunt", "befriend"],
}


def sheet(state: Lab) -> Sheet:
    if not state.scientists:
        openings = [
            Suggestion(move="play_now", text="Play Mad Science"),
            Suggestion(move="create", text="Make a scientist"),
        ]
        return Sheet(title="Mad Science", focus="The lab is empty.", suggestions=openings)
    mad = [f"{who.name} is in the Madness Place: {who.mania}" for who in state.scientists if who.mad]
    several = len(state.scientists) > 1
    feelings = [
        _feelings(who, f"{who.name}’s Feelings" if several else "Feelings") for who in state.scientists
    ]
    panels = [character_panel(who) for who in state.scientists]
    panels += [_episode_panel(state, state.episode)] if state.episode else []
    return Sheet(
        title=state.episode.goal.title if state.episode else "Mad Science",
        focus=_focus(state),
        suggestions=suggestions(state),
        strip=[*feelings, Meter(label="Danger", value=state.danger, most=MOST_DANGER, tone="bad")],
        panels=[*panels, *_scene_panels(state), *_owed_panels(state)],
        fever=" · ".join(mad),
    )


def suggestions(state: Lab) -> list[Suggestion]:
    who, obstacle = state.lead, state.obstacle
    if obstacle:
        first, *rest = dict.fromkeys([*obstacle.ideas, *_APPROACHES[obstacle.kind]])
        # The obstacle's own ideas come first. After that the others take turns.
        fresh = len(obstacle.ideas) > 1 and not (obstacle.hits or obstacle.misses)
        at = 0 if fresh else (state.seed + state.rolls) % len(rest)
        found = [
            Suggestion(move=move, text=idea(state, move)) for move in [first, *rest[at:], *rest[:at]][:3]
        ]
    elif state.free_play:
        found = [
            Suggestion(move="stroll_right_in", text="Stroll right into trouble"),
            Suggestion(move="own_scene", text="Set a scene of my own"),
            Suggestion(move="invent", text=idea(state, "invent")),
        ]
    else:
        found = [
            Suggestion(move="next_episode", text="Start the next episode"),
            Suggestion(move="invent", text=idea(state, "invent")),
            Suggestion(move="analyze", text=idea(state, "analyze")),
        ]
    if who.must_act:
        found[-1] = Suggestion(move="invent", text="I build something to serve my Mania")
    elif grounded := groundable(state):
        found[-1] = Suggestion(
            move="grounding", text=f"Come back down: {grounded[0].grounding}", about=grounded[0].grounding
        )
    return found


def character_panel(who: Scientist) -> Panel:
    stats = ", ".join(f"{stat.title()} {signed(value) if value else 0}" for stat, value in who.stats.items())
    feelings = ", ".join(
        f"{'●' if each.marked else '○'}\N{NO-BREAK SPACE}{each.name}" for each in who.feelings
    )
    entries = [
        Entry(label="Stats", text=stats),
        Entry(label="Feelings", text=feelings),
        Entry(label="Mania", text=who.mania, mark="now" if who.mad else ""),
        Entry(label="Grounding", text=who.grounding),
        *(Entry(label="Asset", text=f"{each.name} {signed(each.bonus)}") for each in who.assets),
        *(Entry(label="Burden", text=f"{each.name} −1") for each in who.burdens),
    ]
    for boost in who.boosts:
        moves = f" ({', '.join(SPECS[move].name.split()[0] for move in boost.moves)})" if boost.moves else ""
        text = f"{boost.label} {signed(boost.amount)}{moves}"
        entries.append(Entry(label="Ongoing" if boost.ongoing else "Forward", text=text))
    subtitle = "In the Madness Place" if who.mad else who.about
    return Panel(
        kind="character", title=who.name, subtitle=subtitle, meters=[_feelings(who)], entries=entries
    )


def brief(state: Lab) -> Brief:
    who = []
    for each in state.scientists:
        who.append(f"{each.name}, a scientist. {each.about}".strip())
        who.append(
            f"{each.name} is obsessed with {quoted(each.mania)} and steadied by {quoted(each.grounding)}."
        )
        if each.mad:
            who.append(
                f"{each.name} is in the Madness Place now: brilliant, fevered and careless of all else."
            )
        if each.assets:
            who.append(f"{each.name} has: {listed([asset.name for asset in each.assets])}.")
        if each.burdens:
            who.append(f"{each.name} is troubled by: {listed([burden.name for burden in each.burdens])}.")
    who += [f"{upper_first(ally.name)} is an ally. {ally.about}".strip() for ally in state.allies]
    where = [f"The setting is {state.place.name}, with {state.place.crowd} nearby."]
    if obstacle := state.obstacle:
        where.append(f"In the way, at {obstacle.spot or state.place.name}: {obstacle.name}. {obstacle.text}")
    threads = []
    if episode := state.episode:
        threads.append(f"The goal: {episode.goal.aim}. The rival is {episode.rival.name}.")
    threads += [*reversed(state.known), *(owed.text for owed in reversed(state.owed))]
    people = [ally.name for ally in state.allies]
    return Brief(
        heroes=[each.name for each in state.scientists],
        who=who,
        where=where,
        threads=threads,
        scene=state.place.name,
        objective=episode.goal.aim if episode else "",
        obstacles=[obstacle.name] if obstacle else [],
        gear=[each.name for each in state.lead.assets] if state.scientists else [],
        people=[*people, obstacle.name] if obstacle and obstacle.someone else people,
    )


def _feelings(who: Scientist, label: str = "Feelings") -> Meter:
    return Meter(label=label, value=len(who.marked), most=len(who.feelings), tone="bad")


def _focus(state: Lab) -> str:
    if state.in_finale and state.episode:
        return f"The finale: get {state.episode.goal.prize} away from {state.episode.rival.name}."
    if state.obstacle:
        return f"In your way: {state.obstacle.name}."
    return "Free play: do as you please." if state.free_play else "Back in the lab, between episodes."


def _episode_panel(state: Lab, episode: Episode) -> Panel:
    entries = [Entry(label="Goal", text=episode.goal.aim), Entry(label="Rival", text=episode.rival.name)]
    for at, spot in enumerate(state.place.spots):
        entries.append(
            Entry(
                text=f"Finale: {spot}" if at == OBSTACLES else bare(spot),
                mark="done" if at < episode.stage else "now" if at == episode.stage else "",
            )
        )
    meters = [Meter(label="Danger", value=state.danger, most=MOST_DANGER, tone="bad")]
    return Panel(
        kind="job", title=episode.goal.title, subtitle=bare(state.place.name), meters=meters, entries=entries
    )


def _scene_panels(state: Lab) -> list[Panel]:
    panels = []
    if obstacle := state.obstacle:
        entries = [Entry(text=obstacle.text), *(Entry(label="Learned", text=text) for text in state.known)]
        headway = Meter(label="Headway", value=obstacle.hits, most=obstacle.needs, tone="good")
        panels.append(
            Panel(
                kind="foe" if obstacle.kind == "rival" else "scene",
                title=bare(obstacle.name),
                subtitle=bare(obstacle.spot),
                meters=[headway] if obstacle.needs > 1 else [],
                entries=entries,
            )
        )
    allies = [
        Entry(
            label=upper_first(ally.name),
            text="Hurt" if ally.hurt else "Mad" if ally.mad else ally.about or "An ally",
            mark="spent" if ally.hurt or ally.mad else "",
        )
        for ally in state.allies
    ]
    return panels + ([Panel(kind="character", title="Allies", entries=allies)] if allies else [])


def _owed_panels(state: Lab) -> list[Panel]:
    entries = [
        Entry(label="Betrayal", text=f"{asset.name} {asset.betrayal}.")
        for who in state.scientists
        for asset in who.assets
        if asset.betrayal
    ]
    entries += [Entry(label=f"{owed.kind.title()}: {owed.who}", text=owed.text) for owed in state.owed]
    entries += [Entry(label="Hurt", text=text) for text in state.hurt]
    return [Panel(kind="owed", title="What is owed", entries=entries, gm_only=True)] if entries else []
