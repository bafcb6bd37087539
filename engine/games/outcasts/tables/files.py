"""The data files, loaded into their shapes."""

from functools import cache, cached_property
from pathlib import Path

from engine.content import Rule, load, on_demand
from engine.games.outcasts.tables.shapes.cast import Mercenaries, People
from engine.games.outcasts.tables.shapes.lines import BlankRow, Consequence, Demand, Line, Motif
from engine.games.outcasts.tables.shapes.places import JobRow, PlanRow, SceneRow, Site
from engine.games.outcasts.tables.shapes.things import Things

FOLDER = Path(__file__).parent


class Tables:
    """Each file loads when it is first needed."""

    jobs = on_demand(FOLDER / "jobs.yaml", list[JobRow])
    lead_jobs = on_demand(FOLDER / "lead_jobs.yaml", dict[str, list[JobRow]])
    own_scenes = on_demand(FOLDER / "own_scenes.yaml", list[SceneRow])
    place_words = on_demand(FOLDER / "place_words.yaml", dict[str, list[str]])
    plans = on_demand(FOLDER / "plans.yaml", list[PlanRow])
    consequences = on_demand(FOLDER / "consequences.yaml", list[Consequence])
    demands = on_demand(FOLDER / "demands.yaml", list[Demand])
    motifs = on_demand(FOLDER / "motifs.yaml", list[Motif])
    people = on_demand(FOLDER / "people.yaml", People)
    mercenaries = on_demand(FOLDER / "mercenaries.yaml", Mercenaries)
    things = on_demand(FOLDER / "things.yaml", Things)
    blanks = on_demand(FOLDER / "script/blanks.yaml", dict[str, BlankRow])
    anywhere = on_demand(FOLDER / "anywhere.yaml", Site)
    rules = on_demand(FOLDER / "rules.yaml", list[Rule])
    examples = on_demand(FOLDER / "examples.yaml", dict[str, list[str]])

    @cached_property
    def site_ids(self) -> list[str]:
        """A site's file is named for its id, so that a first mission loads only one."""
        return sorted(path.stem for path in (FOLDER / "sites").glob("*.yaml"))

    @cached_property
    def sites(self) -> list[Site]:
        return [_site(site_id) for site_id in self.site_ids]

    @cached_property
    def lines(self) -> dict[str, list[Line]]:
        """Decks by name. The files in `lines/` say what each deck is for."""
        files = (load(path, dict[str, list[Line]]) for path in sorted((FOLDER / "lines").glob("*.yaml")))
        return {name: deck for decks in files for name, deck in decks.items()}

    def site(self, site_id: str) -> Site:
        """A job may be at no site of ours, or at one that a later release has dropped."""
        return _site(site_id) if site_id in self.site_ids else self.anywhere


TABLES = Tables()


@cache
def _site(site_id: str) -> Site:
    return load(FOLDER / "sites" / f"{site_id}.yaml", Site)
