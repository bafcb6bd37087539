from benchmarks.store import Player
from yesbut.campaign import FORMATS, Campaign, import_campaign, material, uploads


def test_a_branch_is_named_for_where_it_stands_unless_the_player_named_the_campaign(store):
    campaign = Campaign.create(store, "mad-science", "play_now", seed=1)
    player, first, turn = Player(campaign), campaign.name, campaign.head()
    while campaign.name == first:
        player.play()
    late = campaign.branch(campaign.head().id)
    assert late.name == f"{campaign.name} (from turn {late.head().depth})"
    assert campaign.branch(turn.id).name == late.branch(turn.id).name == f"{first} (from turn {turn.depth})"
    store.rename(campaign.id, "Tuesdays")
    assert campaign.branch(turn.id).name == f"Tuesdays (from turn {turn.depth})"


def test_every_kind_of_copy_keeps_the_lore_that_was_kept_to_its_source(campaign, store):
    uploads.commit(store, "lore.json", b'{"entries": [{"keys": ["bell"], "content": "It is cracked."}]}')
    material.set_campaign(store, material.lorebooks(store)[0], campaign.id)
    branch = campaign.branch(1)
    copies = [branch.id, store.duplicate(campaign.id).id, store.duplicate(branch.id).id]
    copies.append(import_campaign(store, FORMATS["json"].write(campaign).encode()).id)
    store.bin(campaign.id)
    store.purge(campaign.id)
    for copy in copies:
        assert "cracked" in "".join(material.lore(store, copy, "I ring the bell"))
    assert material.lore(store, Campaign.create(store, "heist", "arrive").id, "I ring the bell") == []
