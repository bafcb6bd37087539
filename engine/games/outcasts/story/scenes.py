"""Opening scenes, and showing what is in the way in them."""

from collections.abc import Sequence

from engine.company import leave_company
from engine.facts import Cued, Shown
from engine.games.outcasts import script
from engine.games.outcasts.moment import anyone
from engine.games.outcasts.rules.effects import CallDebt
from engine.games.outcasts.script import fix, term
from engine.games.outcasts.state import IN_THE_WAY, Outcasts
from engine.games.outcasts.state.scenes import Obstacle, Scene, SceneTrait
from engine.games.outcasts.story.gm.blanks import invent, invited
from engine.games.outcasts.tables import TABLES, ObstacleRow, SceneRow
from engine.notes import Note
from engine.sheet import Entry, Panel
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import listed, quoted, shortened, upper_first

QUESTIONS = ("dangerous", "valuable", "recent", "hidden")
STAGES = {key: script.label(f"stage_{key}") for key in ("in", "job", "out")}
MOST_RESIDENTS = 5
_OBSTACLES_RECALLED = 24
_SCENES_RECALLED = 12
# What each kind that a GM may choose for an obstacle makes of it.
OBSTACLE_KINDS: dict[str, dict[str, object]] = {
    "barrier": {"kind": "barrier"},
    "sensor": {"kind": "sensor"},
    "hazard": {"kind": "hazard"},
    "listener": {"kind": "person", "rank": "bystander", "willing": True},
    "guard": {"kind": "person", "rank": "guard"},
    "heavy": {"kind": "person", "rank": "heavy"},
}


def make_obstacle(state: Outcasts, row: ObstacleRow) -> Obstacle:
    return Obstacle(**dict(row) | {"id": state.new_id()})


def draft_scene(table: Table[Outcasts], row: SceneRow, obstacles: int) -> Scene:
    deck = row.id if row.place else "anywhere"
    trait = table.prose.draw(f"traits:{deck}", row.traits)
    own = table.mixin("trait")[:60]
    rows = table.draw_some(f"obstacles:{deck}", row.obstacles, obstacles)
    rows += table.draw_some("obstacles:anywhere", _bare_row().obstacles, obstacles - len(rows))
    return Scene(
        id=table.state.new_id(),
        traits=[SceneTrait(name=own) if own else SceneTrait(name=trait.name, hint=trait.hint)],
        obstacles=[make_obstacle(table.state, each) for each in rows],
        gendered=row.gendered,
        **{key: getattr(row, key) for key in ("name", "text", "place", "staffed", "nouns", "answers")},
    )


def _bare_row() -> SceneRow:
    return TABLES.anywhere.scenes[0]


def set_scene(
    table: Table[Outcasts], row: SceneRow, obstacles: int, purpose: str, people: Sequence[str] = ()
) -> tuple[Scene, list[str]]:
    """The GM's next scene and who is in it. If it is not the tables' own, it keeps nothing of the row."""
    table.report(Cued(task="scene"))
    fix(table, "scene", purpose=purpose)
    if people:
        fix(table, "present", names=listed(people))
    made = invent(
        table, "scene", name=row.name, text=row.text, story=row.text, strike=script.option("bare_scene")
    )
    if made.struck:
        # A mission is measured in obstacles, and the GM is asked about each.
        scene = draft_scene(table, _bare_row(), 0 if table.state.free_play else obstacles)
        scene.name, scene.text, scene.traits = row.name, "", []
        return scene, list(people)
    # A model that left the scene out has still told the story without the row's things.
    if not (made.own or table.by_model):
        return draft_scene(table, row, obstacles), [*people, *filter(None, [row.local])]
    scene = draft_scene(table, _bare_row(), obstacles)
    scene.name, scene.text = upper_first(made.name), made.text
    trait = invent(table, "scene_trait", name=scene.traits[0].name)
    if trait.own:
        scene.traits = [SceneTrait(name=upper_first(trait.name))]
    return scene, list(people)


def open_scene(table: Table[Outcasts], scene: Scene, subtitle: str, people: Sequence[str] = ()) -> None:
    state = table.state
    if state.scene is None:
        state.residents = [each for each in state.company if not each.along][-MOST_RESIDENTS:]
    leave_company(state)
    state.scene, state.dropped = scene, []
    traits = [
        Entry(label="Trait", text=": ".join(filter(None, (each.name, each.hint)))) for each in scene.traits
    ]
    table.report(Shown(panel=Panel(kind="scene", title=scene.name, subtitle=subtitle, entries=traits)))
    known = scene.place and people and scene.name in state.scenes and state.mission
    table.tell(anyone(table).line("revisit", scene=scene.name, local=people[-1]) if known else scene.text)
    state.scenes = [*state.scenes, scene.name][-_SCENES_RECALLED:]
    # The tables' stand-in words for a place must not replace what the notebook has on it.
    table.write(Note(kind="place", name=scene.name, text=scene.text if scene.place or table.by_model else ""))
    for name in people:
        table.write(Note(kind="person", name=name, here=True))
    for person in state.company:
        if state.mission and person.name in state.mission.friends and person.attitude == "neutral":
            person.attitude = "friendly"
    # Two at once when they pile up, so that each comes back while the player still remembers it.
    for debt in [] if state.visiting else state.debts_due[: 1 + (len(state.debts) > 3)]:
        called = CallDebt(label=debt.label)
        if not called.refusal(state) and invited(table, script.label("due_debt", label=quoted(debt.label))):
            called.happen(table)


def open_empty_scene(table: Table[Outcasts], place: str) -> None:
    """A human GM's own, with nothing of the tables' in it."""
    scene = draft_scene(table, _row_for(table, place, ""), 0)
    scene.traits, scene.text = [], ""
    open_scene(table, scene, "")


def go_to(
    table: Table[Outcasts], place: str, *, kind: str = "", people: Sequence[str] = (), unseen: bool = False
) -> None:
    """A place of the players' choosing. On a mission it has as much in the way as the one that they left.

    Those who are after them come too, unless they got away `unseen`. Nobody shakes off a mercenary so.
    """
    state, old = table.state, table.state.scene
    left = old.obstacles if old and state.mission else []
    following = [each for each in left if each.hostile and (each.mercenary is not None or not unseen)]
    # A favour was only a way past something else, and stays behind with whoever asked it.
    count = sum(not each.asked_by for each in left) - len(following)
    if state.free_play:
        count = int(table.luck() < 0.5)
    purpose = term("stage_chosen", place=place or script.label("another_way"))
    scene, present = set_scene(
        table, _row_for(table, place or script.label("another_way"), kind), count, purpose, people
    )
    # Trouble that has been dealt is not shaken off by changing the subject.
    scene.hindrances = old.hindrances if old else []
    scene.obstacles[:0] = following
    if following:
        fix(table, "pursued", names=listed([each.name for each in following]))
    if state.free_play:
        state.tunnel_action_due = False
    open_scene(
        table,
        scene,
        script.label("a_visit") if not (state.mission or state.free_play) else script.label("own_scene"),
        present,
    )


def _row_for(table: Table[Outcasts], place: str, kind: str) -> SceneRow:
    """The tables' scene of that name or kind, or else one that is true of anywhere."""
    if named := next((row for row in TABLES.own_scenes if row.name == place), None):
        return named
    row = next((row for row in TABLES.own_scenes if row.place == kind), None)
    text = " ".join([anyone(table).line("arrival", place=quoted(place)), *([row.text] if row else [])])
    name = upper_first(shortened(place.rstrip("."), LONGEST_NAME))
    return (row or _bare_row()).model_copy(update={"name": name, "text": text})


def present(table: Table[Outcasts], before: Obstacle | None) -> bool:
    """End on something to act on. False if a human GM has struck out the obstacle that was to come."""
    state, mission = table.state, table.state.mission
    obstacle = next(iter(state.here.obstacles), None)
    if obstacle and not obstacle.revealed:
        if not _reveal(table, obstacle):
            return False
    elif obstacle:
        fix(table, "still_faced", names=listed([each.name for each in state.here.faced]))
        if obstacle is before or obstacle.familiar:
            deck = "favour_press" if obstacle.asked_by else "standoff" if obstacle.hostile else "press"
            table.aside(anyone(table).line(deck, asker=obstacle.asked_by))
    elif mission:
        fix(table, "objective_waits" if mission.at_objective else "at_objective", goal=mission.job.goal)
        deck = "objective_waits" if mission.at_objective else "objective"
        table.aside(anyone(table).line(deck, goal=quoted(mission.job.goal)))
        mission.at_objective = True
    else:
        fix(table, "nothing_in_the_way")
    if obstacle and mission:
        table.fix(pace(state))
    return True


def pace(state: Outcasts) -> str:
    """How much is left in the way, and never what."""
    mission, count = state.mission, len(state.here.obstacles)
    assert mission
    if mission.lockdown or mission.has_prize:
        count += on_the_way_out(state) if mission.stage < 2 and not mission.lockdown else 0
        return term("pace_out", count=count)
    return term("pace_job", count=count + (IN_THE_WAY[1] if mission.stage == 0 else 0))


def on_the_way_out(state: Outcasts) -> int:
    """A job done at the door does not make the night shorter. One that was refused does."""
    mission = state.mission
    early = mission and mission.stage == 0 and mission.job.source != "refused"
    return IN_THE_WAY[2] + (IN_THE_WAY[1] if early else 0)


def _reveal(table: Table[Outcasts], draft: Obstacle) -> bool:
    state, scene = table.state, table.state.here
    key = "danger" if draft.dangerous else "obstacle"
    kinds = TABLES.blanks[key].kinds
    kind = next((each for each in (draft.rank, draft.kind) if each and each in kinds), next(iter(kinds)))
    made = invent(
        table,
        key,
        name=draft.name,
        text=draft.text,
        kind=kind,
        story=draft.text,
        strike=None if state.locked_down else script.option("no_obstacle"),
    )
    if made.struck:
        del scene.obstacles[0]
        return False
    obstacle = draft
    if made.own:
        fields = {"id": draft.id, "name": made.name, "text": made.text, "dangerous": draft.dangerous}
        obstacle = scene.obstacles[0] = Obstacle.model_validate(fields | OBSTACLE_KINDS[made.kind])
    obstacle.revealed = True
    # Two sites may each have a "gate guard", so the scene must be a known one too.
    again = not made.own and obstacle.name in state.met and state.scenes.count(scene.name) > 1
    state.met = [*state.met, obstacle.name][-_OBSTACLES_RECALLED:]
    table.aside(anyone(table).line("met_again") if again else obstacle.text)
    if obstacle.kind == "person" and not made.own:
        table.write(Note(kind="person", name=obstacle.name, text=obstacle.text))
    return True
