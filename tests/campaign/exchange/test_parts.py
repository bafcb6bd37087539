import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.campaign.playing import say
from yesbut.campaign import FORMATS, import_campaign
from yesbut.campaign.exchange import parts

items = st.lists(st.integers(0, 999) | st.text(max_size=2) | st.lists(st.booleans(), max_size=1), max_size=30)


@given(items, st.sampled_from([None, 0, 3]), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_the_parts_are_what_json_would_give_wherever_the_window_falls(listed, indent, encoding):
    data = json.dumps({"a": 1, "steps": listed, "z": [2]}, indent=indent).encode(encoding)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts, "LARGEST_PART", 32)
        found = list(parts.parts(data, ["steps"]))
    assert found == [("a", 1), *(("steps", item) for item in listed), ("z", [2])]


@pytest.mark.parametrize(
    "data", [b'{"steps":[1,]}', b'{"steps":[1 2]}', b'{"a":1}{', b"{1:2}", b'{"steps":1}']
)
def test_what_is_not_json_is_refused(data):
    with pytest.raises(ValueError):
        list(parts.parts(data, ["steps"]))


def test_a_part_past_the_limit_is_refused_and_not_read_whole(monkeypatch):
    monkeypatch.setattr(parts, "LARGEST_PART", 1000)
    with pytest.raises(ValueError, match="is over"):
        list(parts.parts(json.dumps({"a": [[]] * 1000}).encode(), []))


def test_an_import_holds_one_step_at_a_time_and_tells_its_progress(campaign, store, monkeypatch):
    monkeypatch.setattr(parts, "LARGEST_PART", 20_000)
    say(campaign, "Hello " * 150)
    archive = json.loads(FORMATS["json"].write(campaign))
    import_campaign(store, json.dumps(archive).encode())
    archive["steps"] += [archive["steps"][1] | {"id": at, "parent": at - 1} for at in range(3, 601)]
    data, shown = json.dumps(archive | {"head": 600, "tip": 600}).encode(), []
    monkeypatch.setattr("yesbut.campaign.exchange.importing.LARGEST_PART", 20_000)
    tracemalloc.start()
    try:
        assert import_campaign(store, data, shown.append).turns == 600
        assert tracemalloc.get_traced_memory()[1] < len(data)
    finally:
        tracemalloc.stop()
    assert shown == sorted(shown) and shown[0] == 0 and shown[-1] > 0.9
