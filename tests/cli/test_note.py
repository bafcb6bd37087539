import json

from yesbut.campaign import Campaign, open_store
from yesbut.cli.main import main


def test_notes_add_up_under_a_name_and_secrets_stay_out_of_show(capsys):
    campaign = Campaign.create(open_store(), "outcasts", "play_now", 1)

    def run(command, *words):
        assert main([command, campaign.id, *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert run("note", "Runs the ferry.", "--kind", "person", "--name", "Zoë Brindle") == {
        "name": "Zoë Brindle"
    }
    assert run("note", "Owes me.", "--name", "zoe") == {"name": "Zoë Brindle"}
    run("note", "Sold out to a walrus.", "--name", "Zoe", "--secret")
    assert run("note", "The walrus strikes at dawn", "--kind", "thread", "--secret") == {"name": "A secret"}
    run("note", "Get the ferry back", "--kind", "thread")
    shown = run("show")
    assert shown["people"].count("Zoë Brindle") == 1 and "Get the ferry back" in shown["threads"]
    assert "walrus" not in str(shown)
    entry = campaign.notebook.find("Zoe", secrets=True)
    assert (entry.text, entry.secret) == ("Runs the ferry. Owes me.", "Sold out to a walrus.")
    assert main(["note", campaign.id, " "]) == 1
