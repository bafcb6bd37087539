"""Drawing scenes, opening them, and getting past what is in them."""

from collections.abc import Mapping

from engine.decisions import Decision, Wish
from engine.facts import Cued, Remembered, Shown
from engine.games.outcasts.content import TABLES, Answers, ObstacleRow, SceneRow
from engine.games.outcasts.rules.foes import bring_mercenary, clear, ways_past
from engine.games.outcasts.state import Obstacle, Outcasts, Scene, SceneTrait
from engine.games.outcasts.story.debts import call_debt
from engine.games.outcasts.story.moment import Moment, anyone
from engine.sheet import Entry, Panel
from engine.table import Table
from engine.words import quoted, upper_first

QUESTIONS = {
    "dangerous": "What is dangerous here?",
    "valuable": "What is valuable here?",
    "recent": "What has recently happened here?",
    "hidden": "What is hidden here?",
}
STAGES = {"in": "Get in", "job": "Do the job", "out": "Get out"}
OBSTACLES_A_SCENE = 2
_OBSTACLES_RECALLED = 24


def make_obstacle(state: Outcasts, row: ObstacleRow) -> Obstacle:
    return Obstacle(id=state.new_id(), **dict(row))


def draft_scene(table: Table[Outcasts], row: SceneRow, obstacles: int = OBSTACLES_A_SCENE) -> Scene:
    trait = table.draw(f"traits:{row.name}", row.traits)
    own = table.mixin("trait")[:60]
    rows = table.draw_some(f"obstacles:{row.name}", row.obstacles, obstacles)
    return Scene(
        id=table.state.new_id(),
        traits=[SceneTrait(name=own) if own else SceneTrait(name=trait.name, hint=trait.hint)],
        obstacles=[make_obstacle(table.state, each) for each in rows],
        **{
            key: getattr(row, key)
            for key in ("name", "text", "place", "staffed", "nouns", "local", "answers")
        },
    )


def open_scene(table: Table[Outcasts], scene: Scene, subtitle: str = "", *, known: bool = False) -> None:
    state = table.state
    state.scene = scene
    table.report(Cued(task="scene"))
    traits = [
        Entry(label="Trait", text=": ".join(filter(None, (each.name, each.hint)))) for each in scene.traits
    ]
    table.report(Shown(panel=Panel(kind="scene", title=scene.name, subtitle=subtitle, entries=traits)))
    if known and not scene.rewritten:
        table.tell(anyone(table).line("revisit", scene=scene.name, local=scene.local))
    else:
        table.tell(scene.text)
    table.report(Remembered(topic="place", name=scene.name, text=scene.text))
    # Two at once when they pile up, so that each comes back while the player still remembers it.
    for _ in range(1 + (len(state.debts) > 3)):
        if state.debts_due:
            call_debt(anyone(table))


def present(table: Table[Outcasts], before: Obstacle | None) -> None:
    """End on something to act on: a new obstacle, or the one that is still there."""
    state = table.state
    obstacle = next(iter(state.here.obstacles), None)
    if obstacle and not obstacle.revealed:
        obstacle.revealed = True
        # Two sites may each have a "gate guard", so the scene must be a known one too.
        again = obstacle.name in state.met and state.scenes.count(state.here.name) > 1
        state.met = [*state.met, obstacle.name][-_OBSTACLES_RECALLED:]
        table.aside(anyone(table).line("met_again") if again else obstacle.text)
    elif obstacle and (obstacle is before or obstacle.familiar):
        deck = "favour_press" if obstacle.asked_by else "standoff" if obstacle.hostile else "press"
        table.aside(anyone(table).line(deck, asker=obstacle.asked_by))


def overcome(moment: Moment) -> None:
    """The target is out of the way. If it was a favour, the help that it bought comes too."""
    target = moment.target
    opened = next((each for each in moment.state.here.obstacles if target and each.id == target.opens), None)
    clear(moment, target)
    if target and opened:
        moment.say("helped", npc=target.asked_by)
        clear(moment, opened)


def scene_wish(scene: Scene, about: str) -> Wish:
    return Wish(
        slot=f"scene-{scene.id}",
        kind="scene",
        about=f"{about} It contains {scene.local}, {scene.nouns.thing} and {scene.nouns.way}.",
        draft={"name": scene.name, "text": scene.text, "trait": scene.traits[0].name}
        | scene.answers.model_dump(),
        guide={
            "name": "the place's name, two to four words",
            "text": "two sentences that describe it",
            "trait": "one detail that a player could use, two to five words",
        }
        | {key: f"one sentence that answers: {question}" for key, question in QUESTIONS.items()},
    )


def rewrite_scene(scene: Scene, fields: Mapping[str, str]) -> None:
    scene.name, scene.text = fields["name"][:60], fields["text"]
    if fields["trait"] != scene.traits[0].name:
        scene.traits[0] = SceneTrait(name=fields["trait"][:60])
    scene.answers = Answers(**{key: fields[key] for key in QUESTIONS})


def call_scene(table: Table[Outcasts]) -> None:
    """The player's own scene. On a mission it takes this one's place, with as much still in the way."""
    state = table.state
    ideas = [row.name for row in table.draw_some("own_scenes", TABLES.own_scenes, 3)]
    wanted = table.decide(
        Decision(
            key="where",
            kind="text",
            question="Where do you go?",
            most=200,
            suggestions=ideas,
            catalogue="place",
        )
    )
    rows = TABLES.own_scenes
    named = next((row for row in rows if row.name == wanted.text), None)
    row = named or next((row for row in rows if row.place == wanted.match), None) or table.pick(rows)
    left = state.scene.obstacles if state.scene and state.mission else []
    # Those who are after you come too.
    following = [each for each in left if each.hostile]
    # A favour was only a way past something else, and stays behind with whoever asked it.
    fixed = [each for each in left if not each.hostile and not each.asked_by]
    scene = draft_scene(table, row, len(fixed) if state.mission else 1)
    # Trouble that has been dealt is not shaken off by changing the subject.
    scene.hindrance = state.scene.hindrance if state.scene else ""
    for foe in following:
        foe.ideas = ways_past(foe.name, scene)
    scene.obstacles[:0] = following
    if not named:
        scene.name = upper_first(wanted.text.rstrip(".")[:60])
        scene.text = f"This is the place that you had in mind: {quoted(wanted.text)}. {row.text}"
    rewrite_scene(
        scene, table.invent("The GM is sketching the place…", scene_wish(scene, f"The place: {wanted.text}."))
    )
    state.tunnel_action_due = False
    open_scene(table, scene, "A scene of your own")
    # Free play has no Alarm to bring a mercenary, so they turn up in every other scene or so.
    if state.free_play and state.mercenaries and table.luck() < 0.5:
        table.report(Cued())
        bring_mercenary(table, table.pick(state.mercenaries))
    present(table, None)
