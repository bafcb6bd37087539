from tests.engine.games.outcasts.playing import Play


def test_a_correction_changes_the_sheet_and_is_logged():
    play = Play().do("correct").pick("zeal").type(2)
    assert play.me.zeal == 2 and all(part in play.receipts for part in ("Zeal", "5", "2"))
