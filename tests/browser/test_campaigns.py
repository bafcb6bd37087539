from playwright.sync_api import expect

from engine.decisions import Action
from tests.browser.app import button, open_game, pick, redrawn, say, settled, view


def test_a_backup_is_restored_after_naming_what_it_takes_back_and_the_restore_is_undone(app, page):
    campaign = app.new_campaign()
    app.store.rename(campaign.id, "Tuesdays")
    page.goto(f"{app.url}/campaigns?view=Backups")
    redrawn(page, button(page, "Back up now").click)
    made = app.store.backups()[0].made.astimezone()
    app.play(campaign, Action(move="none", text="I hum"))
    page.goto(f"{app.url}/campaigns?view=Backups")
    # The app may have made a later one by itself.
    pick(page, page.get_by_role("combobox"), f"{made:%H:%M:%S}")
    expect(page.get_by_text("Tuesdays goes from turn 2 to 1.")).to_be_visible()
    button(page, "Restore this backup").click()
    expect(page.get_by_text("The file that was there is kept")).to_be_visible()
    assert campaign.head().depth == 1
    settled(page)
    pick(page, page.get_by_role("combobox"), "set aside")
    expect(page.get_by_text("Tuesdays goes from turn 1 to 2.")).to_be_visible()
    button(page, "Restore this backup").click()
    expect(page.get_by_text("Tuesdays goes from turn 1 to 2.")).to_have_count(0)
    assert campaign.head().said == "I hum"


def test_a_deletion_asks_again_for_the_next_campaign_and_can_be_taken_back(app, page):
    campaigns = [app.new_campaign() for _ in range(2)]
    for campaign, name in zip(campaigns, ("Older", "Newer"), strict=True):
        app.store.rename(campaign.id, name)
        app.store.bin(campaign.id)
    page.goto(f"{app.url}/campaigns?view=Bin")
    button(page, "Delete for good…").first.click()
    button(page, "Delete Newer").click()
    expect(page.get_by_text("Newer is deleted")).to_be_visible()
    settled(page)
    expect(button(page, "Delete Older")).to_be_hidden()
    button(page, "Bring it back").click()
    expect(page.get_by_text("Newer is back")).to_be_visible()
    assert [campaign.info.binned for campaign in campaigns] == [True, False]


def test_an_open_tab_says_that_its_campaign_is_in_the_bin(app, page):
    campaign = open_game(app, page)
    app.store.bin(campaign.id)
    say(page, "I hum a tune")
    expect(page.get_by_text("is in the bin")).to_be_in_viewport()
    button(page, "Take it out of the bin").click()
    expect(page.get_by_text("is in the bin")).to_have_count(0)
    assert not campaign.info.binned


def test_every_export_click_gives_its_file_and_a_double_click_imports_once(app, page, tmp_path):
    campaign = app.new_campaign()
    app.store.rename(campaign.id, "Exported often")
    page.goto(f"{app.url}/campaigns?c={campaign.id}&view=Timeline")
    expect(page.get_by_role("heading", name="Exported often")).to_be_visible()
    view(page, "All")
    button(page, "Export").first.click()
    for label in ["Story (Markdown)", "Story (web page)", "Whole campaign (JSON)"] * 3:
        with page.expect_download() as download:
            button(page, label).click()
        assert download.value.failure() is None
    download.value.save_as(tmp_path / "out.json")
    page.keyboard.press("Escape")
    view(page, "Import")
    page.locator("input[type=file]").set_input_files(tmp_path / "out.json")
    page.locator(".st-key-commit button").dblclick(delay=60)
    expect(page.locator(".st-key-commit")).to_have_count(0)
    settled(page)
    assert len(app.store.campaigns("Exported often")) == 2
