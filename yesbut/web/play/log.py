"""Turns as HTML: what was said, the dice, the receipts and the telling."""

from collections.abc import Sequence
from urllib.parse import urlencode

from markupsafe import Markup

from engine.facts import ASIDE, DiceRolled, Fact, Noted, Shown, noted
from yesbut.campaign import Campaign, Turn
from yesbut.web import draw
from yesbut.web.safe import html

_TELLING = "The GM is telling it…"
_SOURCES = {"model": "Told by the model", "built-in": "Built-in narrator", "player": "Your words"}


def exchanges(turns: Sequence[Turn]) -> list[list[Turn]]:
    """Each input of the player's, with the GM's steps that followed it. They read as one."""
    found: list[list[Turn]] = []
    for turn in turns:
        if (turn.said and not turn.record.inferred) or not found:
            found.append([])
        found[-1].append(turn)
    return found


def earlier(campaign: Campaign, turns: Sequence[Turn]) -> Markup:
    body = draw.joined(_exchange(campaign, each) for each in exchanges(turns))
    return html('<div class="yb-log">{}</div>', body)


def latest(campaign: Campaign, turns: Sequence[Turn], *, deciding: bool = False, line: str = "") -> Markup:
    """`deciding`: the GM is telling what the last turn led to. `line`: it is reading that."""
    *before, last = exchanges(turns)
    parts = [_exchange(campaign, each) for each in before]
    parts.append(_exchange(campaign, last, _streaming(campaign.narration.coming()) if deciding else None))
    if line:
        parts.append(_being_read(campaign, turns[-1], line))
    elif notice := campaign.narration.notice:
        parts.append(draw.remark(notice))
    return html(
        '<div class="yb-log latest" data-campaign="{}" data-turn="{}">{}</div>',
        campaign.id,
        turns[-1].id,
        draw.joined(parts),
    )


def _being_read(campaign: Campaign, head: Turn, line: str) -> Markup:
    said = html('<p class="yb-said">{}</p>', line)
    if pending := head.step.pending:
        # The line that raised a question may be read again for its answer.
        asked = html('<p class="yb-asked">{}</p>', pending.decision.question)
        said = Markup() if line == head.said else asked + said
    coming = _streaming(campaign.narration.coming(), "The GM is reading it…")
    return html('<div class="yb-turn" data-depth="{}">{}{}</div>', head.depth + 1, said, coming)


def _exchange(campaign: Campaign, turns: Sequence[Turn], coming: Markup | None = None) -> Markup:
    first, parts = turns[0], []
    spoken = first.said and not first.record.inferred
    if spoken and first.record.asked:
        parts.append(html('<p class="yb-asked">{}</p>', first.record.asked))
    # An opening is the player's words only if they gave a premise.
    if spoken and (first.depth > 1 or first.action.text):
        parts.append(html('<p class="yb-said {}">{}</p>', "" if first.starts_move else "answer", first.said))
    told: list[Fact] = []
    for turn in turns:
        if turn.record.inferred:
            parts.append(html('<p class="yb-noted">{} Taken as: {}</p>', turn.record.asked, turn.said))
        for at, passage in enumerate(turn.passages):
            parts.append(_passage(campaign, turn, at))
            if at in turn.untold:
                # What comes next would give away the end of a passage that is still being told.
                break
            told += passage.facts
        parts += [draw.remark(turn.record.notice)] if turn.record.notice else []
    parts += [] if coming else [_noted(told)]
    taught = {fact.rule for turn in turns for fact in turn.facts if fact.teaches}
    rules = [rule for rule in campaign.game.rules() if rule.id in taught] if taught else []
    parts += (
        [coming] if coming else [html('<p class="yb-tip"><b>Rule</b> {}</p>', rule.tip) for rule in rules]
    )
    return html('<div class="yb-turn" data-depth="{}">{}</div>', first.depth, draw.joined(parts))


def _passage(campaign: Campaign, turn: Turn, at: int) -> Markup:
    facts = turn.passages[at].facts
    dice = draw.joined(
        draw.dice(fact, _linked(campaign, fact)) for fact in facts if isinstance(fact, DiceRolled)
    )
    panels = draw.joined(draw.panel(fact.panel) for fact in facts if isinstance(fact, Shown))
    receipts, telling = _receipts(campaign, facts), _telling(campaign, turn, at)
    if turn.by_model and at == 0:
        # Its story streamed in before the rest was known, and must not move when that arrives.
        return telling + html('<div class="yb-after">{}</div>', dice + receipts) + panels
    return dice + panels + receipts + telling


def _receipts(campaign: Campaign, facts: Sequence[Fact]) -> Markup:
    shown = [fact for fact in facts if fact.receipt and not isinstance(fact, DiceRolled | Noted)]
    lines = draw.joined(html("<li>{}</li>", _linked(campaign, fact)) for fact in shown)
    return html('<ul class="yb-receipts">{}</ul>', lines) if lines else Markup()


def _noted(facts: Sequence[Fact]) -> Markup:
    names = noted(facts)
    return html('<p class="yb-noted">Noted: {}</p>', " · ".join(names)) if names else Markup()


def _streaming(story: str, until_then: str = _TELLING) -> Markup:
    waiting = html('<p class="yb-telling" role="status">{}</p>', _TELLING if story else until_then)
    return draw.prose(story) + waiting


def _telling(campaign: Campaign, turn: Turn, at: int) -> Markup:
    if at in turn.untold:
        return _streaming(campaign.narration.live(turn.id, at))
    text = draw.prose(turn.text(at), "aside" if turn.passages[at].cue.task == ASIDE else "")
    told = turn.tellings.get(at)
    if told is None:
        return text
    now = told.current
    used = f"{'about ' * now.tokens_estimated}{now.tokens_in + now.tokens_out:,} tokens"
    version = f"version {told.chosen + 1} of {len(told.versions)}" if len(told.versions) > 1 else ""
    byline = " · ".join(filter(None, [_SOURCES[now.narrator], used if now.tokens_in else "", version]))
    # A GM that tells every turn need not sign each one.
    if version or not turn.by_model:
        text += html('<p class="yb-byline">{}</p>', byline)
    return text + (draw.notice(now.notice) if now.notice else Markup())


def _linked(campaign: Campaign, fact: Fact) -> Markup:
    if not fact.rule:
        return html("{}", fact.receipt)
    query = urlencode({"c": campaign.id, "game": campaign.game.id, "rule": fact.rule})
    return html('<a href="rules?{}" title="Read the rule">{}</a>', query, fact.receipt)
