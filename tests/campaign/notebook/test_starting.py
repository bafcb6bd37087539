import pytest

from engine.base import IllegalInput
from tests.campaign.notebook.jotting import jot, person
from yesbut import library
from yesbut.campaign import FORMATS, Campaign, import_campaign
from yesbut.campaign.notebook import gm_context

CARD = library.Card(name="Odile Marsh", description="Rings the\nbell", personality="Dry", scenario="A flood.")
BELL = library.LoreEntry(text="The bell is cracked.", keys=("bell",))
BOOK = library.Lorebook(name="Odile", entries=(BELL,), card=CARD)


def has_lore(campaign):
    return BELL.text in library.lore(campaign.store, campaign.id, "the bell")


def test_a_card_is_in_the_opening_and_the_notebook_as_the_players_own(played, store):
    campaign = Campaign.create(store, "jotting", "begin", premise="The tide is late", lore=BOOK)
    assert campaign.head().story == "Odile Marsh"
    jot(campaign, person("Odile", "Is a spy."))
    twin = Campaign.open(store, import_campaign(store, FORMATS["json"].write(campaign).encode()).id)
    [entry] = twin.notebook.entries()
    assert (entry.text, entry.manner, entry.news) == ("Rings the bell. A flood.", "Dry", ("Is a spy.",))
    found = gm_context(campaign, campaign.head(), "I wait", 48_000)
    assert (found.premise, found.entries[0].name) == ("The tide is late", "Odile Marsh")
    assert "The tide is late" in FORMATS["markdown"].write(campaign)


def test_a_book_is_kept_to_each_campaign_that_starts_from_it_and_to_no_other(played, store):
    first, second = (Campaign.create(store, "jotting", "begin", lore=BOOK) for _ in range(2))
    assert has_lore(first) and has_lore(second) and not has_lore(played)
    assert len(library.lorebooks(store)) == 1


def test_a_start_that_is_refused_leaves_the_book_as_it_was(played, store):
    [saved] = library.save(store, [BOOK])
    with pytest.raises(IllegalInput):
        Campaign.create(store, "jotting", "begin", premise="x" * 5000, lore=saved)
    assert has_lore(played)
