import json

from benchmarks.gm import desk, endpoint

CASES = [
    {"campaign": "a", "game": "outcasts", "party": [{"name": "Pip"}], "notes": "People\nHask: A captain"},
    {"campaign": "a", "situation": "Pip trips Hask", "move": "get_violent", "outcome": "miss"},
    {"game": "mad-science", "kind": "invention", "theme": "toast"},
]


def reply(request):
    question = request.prompt
    if "Answer A:" in question:
        return json.dumps({"better": "A" if question.index("Ours") < question.index("Theirs") else "B"})
    if "You asked an assistant" in question:
        flags = {"usable": True, "specific": "Ours" in question, "useless": False, "misread": False}
        return json.dumps(
            {"ideas": [flags | {"illegal": False}]} if "numbered" in question else {"fits": True}
        )
    if "# Your task" not in question:
        return "Theirs"
    return json.dumps(
        {"ideas": [{"effect": "harm", "text": "Ours"}], "cards": [{"name": "Ours", "does": "It is."}]}
    )


def test_a_run_is_judged_blind_and_scored_for_the_right_side(server, tmp_path, capsys):
    server.default = reply
    cases, run, items, labels = (str(tmp_path / name) for name in ("cases", "run", "items", "labels"))
    endpoint.write(tmp_path / "cases", CASES)
    desk.main(["answer", cases, run])
    assert len(server.requests) == 4 and sum("A captain" in each.prompt for each in server.requests) == 2
    for words in (["items", run, items], ["judge", items, labels], ["score", run, labels]):
        desk.main(words)
    assert all(item.keys() == {"id", "question"} for item in endpoint.read(tmp_path / "items"))
    out = capsys.readouterr().out
    assert "Desk preferred: 2 of 2" in out and "Tables: ideas usable and specific: 0 of 1" in out
    assert "in the model's place: 2" in out and "no label: 0" in out
