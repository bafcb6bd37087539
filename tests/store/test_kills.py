from benchmarks import kills


def test_killing_a_player_loses_no_acknowledged_step_and_leaves_no_half_step(tmp_path):
    result = kills.kills(tmp_path, times=3, seed=1)
    assert result.faults == []
    assert result.acknowledged >= 3


def test_two_processes_and_ten_tabs_never_fork_a_campaign(tmp_path):
    result = kills.tabs(tmp_path, each=5, tries=8)
    assert result.faults == []
    assert result.acknowledged > 0 and result.others > 0
