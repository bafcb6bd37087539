import pytest

from yesbut.cli.main import COMMANDS, main


@pytest.mark.parametrize("command", COMMANDS)
def test_help_before_a_command_gives_its_example(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["help", command])
    assert stop.value.code == 0 and f"example:\n  yesbut {command}" in capsys.readouterr().out


@pytest.mark.parametrize("words", [["read", "I punch him"], ["campaigns"]])
def test_a_command_with_no_luck_in_it_still_takes_a_seed(words, capsys):
    assert main(words) == 0
    plain = capsys.readouterr().out
    assert main([*words, "--seed", "3"]) == 0 and capsys.readouterr().out == plain
