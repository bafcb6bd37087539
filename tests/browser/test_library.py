"""The user's tables and lore in Settings."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import button, settled
from yesbut import library
from yesbut.campaign.exchange.importing import MOST_BYTES


@pytest.fixture(autouse=True)
def no_tables_left_over(app):
    yield
    for table in library.tables(app.store):
        library.remove(app.store, table)


def test_removing_a_table_names_it_spares_the_next_and_can_be_undone(app, page):
    page.goto(f"{app.url}/settings")
    page.get_by_text("Your tables and lore").click()
    expect(page.get_by_text("up to 10 MB of tables")).to_be_visible()
    expect(page.get_by_text(f"{MOST_BYTES // 10**6}MB per file")).to_be_visible()
    held = b'{"Foes": ["Rat", "Bat"], "Loot": ["Key", "Map"]}'
    page.locator("input[type=file]").set_input_files({"name": "t.json", "mimeType": "", "buffer": held})
    button(page, "Import").click()
    expect(page.get_by_text("Imported Foes, Loot")).to_be_visible()
    settled(page)

    page.get_by_role("button", name="Remove…").first.click()
    expect(page.get_by_text("Remove the table “Foes”?")).to_be_visible()
    button(page, "Remove it").dblclick(delay=80)
    expect(page.get_by_text("Removed “Foes”")).to_be_visible()
    expect(button(page, "Remove it")).to_be_hidden()
    assert [table.name for table in library.tables(app.store)] == ["Loot"]

    page.get_by_text("Removed (1)").click()
    button(page, "Put it back").click()
    expect(page.get_by_text("“Foes” is back")).to_be_visible()
    assert [table.name for table in library.tables(app.store)] == ["Foes", "Loot"]
