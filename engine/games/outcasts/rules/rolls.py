"""A move's roll, from the dice to the result that stands: Zeal, Skilled and Mayhem can each change it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.base import Person
from engine.decisions import Answer, Decision, Option
from engine.dice import Outcome
from engine.facts import Cued, DiceRolled, Remembered
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.effects import AddTrait
from engine.games.outcasts.rules.pool import Pool
from engine.games.outcasts.rules.zeal import spend_zeal, use_perk, zeal_option
from engine.games.outcasts.script import MOVE_NAMES, option, question
from engine.games.outcasts.state.people import Character, Experience
from engine.games.outcasts.state.scenes import SceneTrait
from engine.games.outcasts.story.aims import PREPARING, in_the_way
from engine.games.outcasts.tables import TABLES, Motif
from engine.words import quoted, upper_first

LONGEST_LESSON = 80


def ask_prompt(moment: Moment, asking: str, instead: Sequence[Option] = ()) -> Answer:
    table = moment.table
    words = [
        table.prose.pick(motif.words[:10]) for motif in table.prose.draw_some("prompts", TABLES.motifs, 3)
    ]
    return table.decide(
        Decision(
            key="prompt",
            kind="text",
            question=asking,
            one_word=True,
            catalogue="motif",
            suggestions=words,
            instead=list(instead),
        )
    )


def motif_of(prompt: Answer) -> Motif:
    word = prompt.text.casefold()
    motifs = TABLES.motifs
    return (
        next((motif for motif in motifs if motif.id == prompt.match), None)
        or next((motif for motif in motifs if word in motif.words), None)
        or motifs[sum(word.encode()) % len(motifs)]
    )


def learn(moment: Moment, actor: Character, suggestions: Sequence[str]) -> None:
    known = {each.text for each in actor.experiences}
    fresh = [each for each in suggestions if each not in known] or suggestions
    detail = question("lesson_detail")
    text = moment.table.ask(
        "lesson", question("lesson", actor=actor.name), fresh, longest=LONGEST_LESSON, detail=detail
    )
    actor.experiences.append(Experience(text=text))
    receipt = moment.state.whose(actor.name, script.receipt("new_experience", text=text))
    learnt = script.label("learnt", name=actor.name)
    moment.table.report(
        Remembered(topic="lesson", name=text, text=learnt, receipt=receipt, rule="experience")
    )


def learn_lessons(moment: Moment) -> None:
    """Last of all, so that the whole of a critical is told before the player is asked."""
    for actor, suggestions in moment.lessons:
        if any(each is actor for each in moment.state.active):
            learn(moment, actor, suggestions)


@dataclass
class Roll(Moment):
    pool: Pool = field(default_factory=Pool)
    # What the player said that they were doing.
    deed: str = ""
    dangerous: bool = False
    face: int = 0
    outcome: Outcome = "failure"
    prompt: Answer = field(default_factory=Answer)
    # Terms that were settled before the result's passage opened.
    agreed: list[str] = field(default_factory=list)
    # The target, if it is one of the company. The GM may give them a name before the move is over.
    bystander: Person | None = None

    @property
    def missed(self) -> bool:
        return self.face <= 3

    @property
    def leaving(self) -> bool:
        left, mission = self.state.here.obstacles, self.state.mission
        if not mission or self.move in (*PREPARING, "protective"):
            return False
        if self.aim.kind == "job":
            return not left and not self.missed
        target = in_the_way(self.state, self.target)
        if self.aim.kind != "past" or target is None or (self.missed and not target.failures):
            return False
        job_waits = mission.stage > 0 and not mission.has_prize and not mission.lockdown
        return not job_waits and all(each.id in (target.id, target.opens) for each in left)

    @property
    def spare_items(self) -> list[str]:
        """Not one that this roll is about to use up."""
        spent = [each for each in self.pool.items if each.kind == "minor"]
        return [each.name for each in self.actor.items if not any(each is one for one in spent)]

    @property
    def grovelling(self) -> bool:
        return self.pool.grovel

    @property
    def disastrous(self) -> bool:
        return self.outcome == "critical"

    def tell_result(self) -> None:
        """An obstacle is something to get past, a favour is a chore, and the job has its own words."""
        deck = "miss" if self.missed else "success"
        if self.move in PREPARING:
            self.say(deck)
        elif self.aim.kind == "past":
            self.say(f"favour_{deck}" if self.target and self.target.asked_by else deck)
        elif self.missed or self.aim.kind != "job":
            self.say(f"open_{deck}")

    def throw(self) -> None:
        """Roll the pool. A miss is settled here, as the player has nothing else to choose."""
        pool, name = self.pool, MOVE_NAMES[self.move]
        faces = self.table.roll(self.move, pool.dice, name)
        self.face, self.outcome = pool.face(faces), pool.outcome(faces)
        read = f"{max(faces)}"
        if self.face < max(faces):
            read = script.receipt("six_grovelling" if pool.grovel else "six_with_no_trait")
        rule = "critical" if self.outcome == "critical" else "no_trait" if not pool.trait_count else "dice"
        self.table.report(
            DiceRolled(
                label=name,
                faces=faces,
                counted=[faces.index(max(faces))],
                outcome=self.outcome,
                main=True,
                receipt=f"{upper_first(read)}: {script.receipt(self.outcome)}",
                rule=rule,
            )
        )
        self.actor.tough_die = False
        self.actor.used += ["leader"] * ("leader" in pool.perks)
        for perk in pool.perks:
            use_perk(self, perk, script.receipt("extra_die"))
        if pool.grovel:
            use_perk(self, "grovel", script.receipt("grovel"))
            self.agreed.append("grovelled")
        if self.missed:
            self._face_the_miss()

    def partial(self, asking: str, among: Sequence[Option], detail: str = "") -> str:
        """A 4–5's choice, with Zeal beside it. Empty when the roll is a 6, or becomes one."""
        if self.face == 6:
            return ""
        instead = [zeal_option(self.actor)] if self.actor.zeal and not self.pool.grovel else []
        [pick] = self.table.choose("partial", asking, among, instead=instead, detail=detail)
        if pick != "zeal":
            return pick
        self._buy_six()
        return ""

    def stands(self, asking: str, keep: Option | None = None) -> bool:
        """Whether a 4–5 with no options of its own is left as it is."""
        return bool(self.partial(asking, [keep or option("keep")]))

    def settle(self, *, done: bool = True) -> None:
        """The result is final: open its passage, and use up what went into the pool.

        A 4–5 that is not `done`, as when its price is refused, must not be told as having worked.
        """
        if self.target and self.bystander:
            self.target.name = self.bystander.name
        self.table.report(
            Cued(
                task=self.outcome if done else "generic",
                outcome=self.outcome,
                move=MOVE_NAMES[self.move],
                actor=self.actor.name,
                action=self.deed,
                prompt=self.prompt.text,
            )
        )
        for key in self.agreed:
            self.fix(key)
        scene = self.state.here
        scene.companion_lent |= self.pool.companion
        scene.traits = [
            trait
            for trait in scene.traits
            if trait.lasts == "scene" or (trait.lasts == "once" and trait not in self.pool.scene_traits)
        ]
        # Protective interrupts another move, and must not use up the trouble that it brought.
        if self.move != "protective":
            scene.edge, scene.hindrances = "", scene.hindrances[1:]
        for obstacle in scene.faced:
            obstacle.familiar = True
        self._wear_items()
        self._test_experiences()

    def _face_the_miss(self) -> None:
        actor = self.actor
        skilled = actor.skilled_move == self.move and actor.skilled_trait in self.pool.traits
        ways = [option("skilled")] if actor.perk == "skilled" and skilled else []
        if actor.zeal:
            ways.append(
                zeal_option(
                    actor, script.label("zeal_five") if self.pool.grovel else script.label("zeal_six")
                )
            )
        if self.outcome == "critical":
            ways += [option("mayhem")] if actor.perk == "mayhem" and "mayhem" not in actor.used else []
            self.prompt = ask_prompt(self, question("critical_prompt"), ways)
            way = self.prompt.pick
        else:
            take = option("take_failure")
            [way] = self.table.choose(
                "miss",
                question("failure"),
                [take],
                instead=ways,
            )
        if way == "zeal":
            self._buy_six()
        elif way == "skilled":
            self.face, self.outcome = 5, "complication"
            use_perk(self, "skilled", script.receipt("skilled"))
        elif way == "mayhem":
            self._reverse()
        elif self.outcome == "critical" and self.state.with_perk("mayhem"):
            use_perk(self, "mayhem", script.receipt("mayhem_prompt"))
            AddTrait(trait=SceneTrait(name=upper_first(self.prompt.text), mayhem=True)).apply(self.table)

    def _become_six(self) -> None:
        self.face, self.outcome = (5, "complication") if self.pool.grovel else (6, "success")

    def _buy_six(self) -> None:
        self._become_six()
        spend_zeal(self, script.receipt("zeal_buys", face=self.face))

    def _reverse(self) -> None:
        self.actor.used.append("mayhem")
        ideas = [script.label("triumph_idea_1"), script.label("triumph_idea_2")]
        triumph = self.table.ask("triumph", question("triumph"), ideas, longest=300)
        learn(
            self,
            self.actor,
            [
                script.label("mayhem_lesson_1"),
                script.label("mayhem_lesson_2"),
                script.label("mayhem_lesson_3"),
            ],
        )
        self._become_six()
        self.agreed.append("triumph")
        self.deed = f"{self.deed.rstrip('.')}. {triumph}".lstrip(". ")
        use_perk(self, "mayhem", script.receipt("mayhem_triumph", triumph=quoted(triumph), face=self.face))

    def _wear_items(self) -> None:
        for item in self.pool.items:
            item.used = True
            if item.kind == "minor" or self.missed:
                self.actor.lose(item)
                self.table.note(self.whose(script.receipt("used_up", name=item.name)), "items")

    def _test_experiences(self) -> None:
        for lesson in self.pool.experiences:
            fate = "kept" if self.face == 6 else "lost" if self.missed else "benched"
            lesson.benched = self.face < 6
            if self.missed:
                self.actor.experiences = [each for each in self.actor.experiences if each is not lesson]
            self.table.note(self.whose(script.receipt(f"experience_{fate}", text=lesson.text)), "experience")
