import pytest

from yesbut.cli.main import COMMANDS, main


@pytest.mark.parametrize("words", [["read", "I punch him"], ["campaigns"]])
def test_a_command_with_no_luck_in_it_still_takes_a_seed(words, capsys):
    assert main(words) == 0
    plain = capsys.readouterr().out
    assert main([*words, "--seed", "3"]) == 0 and capsys.readouterr().out == plain


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_before_or_after_a_command_gives_its_example(command, capsys):
    for words in (["help", *command], [*command, "--help"]):
        with pytest.raises(SystemExit) as stop:
            main(words)
        assert stop.value.code == 0
        assert f"example:\n  {' '.join(['yesbut', *command])}" in capsys.readouterr().out
