"""The state as the page draws it."""

from engine.games.mad_science import script
from engine.games.mad_science.beat import bare
from engine.games.mad_science.rules.effects.base import signed
from engine.games.mad_science.state import MOST_DANGER, OBSTACLES, Ally, Episode, Lab, Scientist
from engine.games.mad_science.views.suggestions import suggestions
from engine.sheet import Entry, Meter, Panel, Sheet, Suggestion
from engine.words import lower_first, same, upper_first


def sheet(state: Lab) -> Sheet:
    if not state.scientists:
        openings = [
            Suggestion(move="play_now", text=script.suggestion("play_now")),
            Suggestion(move="create", text=script.suggestion("create")),
        ]
        return Sheet(title="Mad Science", focus=script.label("focus.empty"), suggestions=openings)
    mad = [script.label("fever", name=who.name, mania=who.mania) for who in state.scientists if who.mad]
    several = len(state.scientists) > 1
    feelings = [
        _feelings(who, script.label("feelings_of", name=who.name) if several else "Feelings")
        for who in state.scientists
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
        *([Entry(label="Carrying", text=", ".join(who.things))] if who.things else []),
        *(Entry(label="Burden", text=f"{each.name} −1") for each in who.burdens),
    ]
    for boost in who.boosts:
        moves = f" ({', '.join(move.title() for move in boost.moves)})" if boost.moves else ""
        text = f"{boost.label} {signed(boost.amount)}{moves}"
        entries.append(Entry(label="Ongoing" if boost.ongoing else "Forward", text=text))
    subtitle = script.label("in_madness") if who.mad else who.about
    return Panel(
        kind="character", title=who.name, subtitle=subtitle, meters=[_feelings(who)], entries=entries
    )


def _feelings(who: Scientist, label: str = "Feelings") -> Meter:
    return Meter(label=label, value=len(who.marked), most=len(who.feelings), tone="bad")


def _focus(state: Lab) -> str:
    episode, obstacle = state.episode, state.obstacle
    if episode and obstacle and obstacle.kind == "rival":
        prize = episode.goal.prize or script.label("your_goal")
        return script.label("focus.finale", name=obstacle.name, prize=prize)
    if obstacle:
        return script.label("focus.obstacle", name=obstacle.name)
    if episode and state.goal_in_reach:
        return script.label("focus.reach", aim=lower_first(episode.goal.aim))
    if episode or not state.at_home:
        return script.label("focus.quiet", name=state.scene.name)
    return script.label("focus.free") if state.free_play else script.label("focus.home")


def _episode_panel(state: Lab, episode: Episode) -> Panel:
    entries = [Entry(label="Goal", text=episode.goal.aim), Entry(label="Rival", text=episode.rival.name)]
    for at in range(OBSTACLES + 1):
        spot = "".join(state.place.spots[at : at + 1])
        text = (
            bare(spot or script.label("to_come"))
            if at < OBSTACLES
            else script.label("finale_at", spot=spot)
            if spot
            else "Finale"
        )
        now = min(episode.stage, OBSTACLES)
        if at < now and not spot:
            continue
        entries.append(Entry(text=text, mark="done" if at < now else "now" if at == now else ""))
    meters = [Meter(label="Danger", value=state.danger, most=MOST_DANGER, tone="bad")]
    return Panel(
        kind="job", title=episode.goal.title, subtitle=bare(state.place.name), meters=meters, entries=entries
    )


def _scene_panels(state: Lab) -> list[Panel]:
    obstacle = state.obstacle
    others = [each for each in state.company if not state.ally(each.name) and not state.faces(each.name)]
    entries = [
        *([Entry(text=obstacle.text)] if obstacle and obstacle.text else []),
        *(
            Entry(
                label="Here",
                text=upper_first(each.name) + ("" if each.attitude == "neutral" else f", {each.attitude}"),
            )
            for each in others
            if not state.scientist(each.name)
        ),
        *(
            Entry(label=script.label("lying_here"), text=each.asset.name)
            for each in state.stored
            if same(each.keeper, state.scene.name)
        ),
        *(Entry(label="Learned", text=text) for text in state.known),
    ]
    needs = obstacle.needs if obstacle else 0
    scene = Panel(
        kind="foe" if obstacle and obstacle.kind == "rival" else "scene",
        title=bare(obstacle.name if obstacle else state.scene.name),
        subtitle=bare(state.scene.name) if obstacle else "",
        meters=[Meter(label="Headway", value=obstacle.hits, most=needs, tone="good")]
        if obstacle and needs > 1
        else [],
        entries=entries,
    )
    allies = [_ally_entry(ally) for ally in state.allies]
    panels = [scene] if obstacle or entries else []
    return panels + ([Panel(kind="character", title="Allies", entries=allies)] if allies else [])


def _ally_entry(ally: Ally) -> Entry:
    out = "Elsewhere" if ally.away else "Hurt" if ally.hurt else "Mad" if ally.mad else ""
    text = out or ally.about or script.label("an_ally")
    if ally.knows:
        text = script.label("ally_knows", said=text.rstrip("."), subject=ally.knows)
    return Entry(label=upper_first(ally.name), text=text, mark="spent" if out else "")


def _owed_panels(state: Lab) -> list[Panel]:
    entries = [
        Entry(label="Betrayal", text=f"{asset.name} {asset.betrayal or script.label('will_betray')}.")
        for who in state.scientists
        for asset in who.assets
        if asset.treacherous
    ]
    entries += [Entry(label=f"{owed.kind.title()}: {owed.who}", text=owed.text) for owed in state.owed]
    entries += [Entry(label="Hurt", text=harm.label) for harm in state.hurt]
    return [Panel(kind="owed", title=script.label("owed"), entries=entries, gm_only=True)] if entries else []
