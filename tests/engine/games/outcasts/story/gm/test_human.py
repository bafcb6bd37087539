from engine.games.outcasts.state.missions import Debt
from tests.engine.games.outcasts.playing import Play, door


def with_a_human(*obstacles, **fields):
    return Play(*obstacles, human_gm=True, reviews=True, **fields)


def test_a_human_gives_look_arounds_answer():
    play = with_a_human().do("look_around", 6).pick("hidden").pick("own").type("A hatch.")
    assert play.scene.answers.hidden == "A hatch."


def test_a_human_writes_their_own_price_and_picks_its_effect():
    play = with_a_human().do("avoid_danger", 4).pick("own").type("Your hat falls off.").pick("none")
    assert "Your hat falls off" in play.decision.question


def test_a_human_writes_the_next_obstacle_or_strikes_it_out():
    play = with_a_human().do("avoid_danger", 6).pick("own").type("a goose").type("It hisses.").pick("guard")
    assert play.in_the_way == ["a goose"]
    play = with_a_human(stage=1).do("avoid_danger", 6).pick("none")
    assert play.in_the_way == [] and not play.decision


def test_no_debt_or_twist_arrives_unless_a_human_invites_it():
    debt = Debt(kind="lie", label="A fib", later="Murg", since=-9)
    play = with_a_human(door(), debts=[debt])
    play.state.mission.alarm = 2
    play.do("avoid_danger", 6)
    asked = 0
    while play.decision:
        asked += play.decision.key == "invite"
        play.pick("later" if play.decision.key == "invite" else "keep")
    assert (asked, play.state.debts, len(play.in_the_way)) == (2, [debt], 1)


def test_a_human_writes_the_epilogue():
    play = with_a_human(door(), stage=2).do("avoid_danger", 6).pick("own").type("Cake for all.")
    assert [fact.story for fact in play.kinds("mission_ended")] == ["Cake for all."]


def test_one_harm_a_scene_does_not_bind_a_human_who_writes_their_own():
    def effects(move, face):
        play = with_a_human(door(dangerous=True))
        play.scene.gm_harmed = True
        play.do(move, face)
        while play.decision.key != "gm_move":
            play.pick(play.options[-1])
        assert "harm" not in play.options
        return [option.effect[0] for option in play.pick("own").type("It hurts.").decision.options]

    assert "harm" in effects("avoid_danger", 4) and "harm" in effects("avoid_danger", 2)
    assert "foe" not in effects("dont_get_caught", 4)
