"""Turns as HTML: what was said, the dice, the receipts and the telling."""

from collections.abc import Sequence
from urllib.parse import urlencode

from markupsafe import Markup

from engine.facts import ASIDE, DiceRolled, Fact, Shown
from yesbut.campaign import Campaign, Turn
from yesbut.web import draw
from yesbut.web.safe import html


def turns(campaign: Campaign, several: Sequence[Turn]) -> Markup:
    return draw.joined(_turn(campaign, turn) for turn in several)


def latest(campaign: Campaign, several: Sequence[Turn]) -> Markup:
    body = turns(campaign, several)
    return html(
        '<div class="yb-log latest" data-campaign="{}" data-from="{}" data-turn="{}">{}</div>',
        campaign.id,
        several[0].id,
        several[-1].id,
        body,
    )


def _turn(campaign: Campaign, turn: Turn) -> Markup:
    parts = []
    if turn.said and turn.record.asked:
        parts.append(html('<p class="yb-asked">{}</p>', turn.record.asked))
    if turn.said and turn.depth > 1:
        parts.append(html('<p class="yb-said {}">{}</p>', "" if turn.starts_move else "answer", turn.said))
    for at, passage in enumerate(turn.passages):
        facts = passage.facts
        parts += [draw.dice(fact, _linked(campaign, fact)) for fact in facts if isinstance(fact, DiceRolled)]
        parts += [draw.panel(fact.panel) for fact in facts if isinstance(fact, Shown)]
        receipts = [fact for fact in facts if fact.receipt and not isinstance(fact, DiceRolled)]
        if receipts:
            lines = draw.joined(html("<li>{}</li>", _linked(campaign, fact)) for fact in receipts)
            parts.append(html('<ul class="yb-receipts">{}</ul>', lines))
        parts.append(_telling(campaign, turn, at))
        if at in turn.untold:
            # What comes next would give away the end of a passage that is still being told.
            break
    taught = {fact.rule for fact in turn.facts if fact.teaches}
    parts += [
        html('<p class="yb-tip"><b>Rule</b> {}</p>', rule.tip)
        for rule in campaign.game.rules()
        if rule.id in taught
    ]
    return html('<div class="yb-turn">{}</div>', draw.joined(parts))


def _telling(campaign: Campaign, turn: Turn, at: int) -> Markup:
    if at in turn.untold:
        waiting = html('<p class="yb-telling" role="status">The GM is telling it…</p>')
        return draw.prose(campaign.narration.live(turn.id, at)) + waiting
    text = draw.prose(turn.text(at), "aside" if turn.passages[at].cue.task == ASIDE else "")
    told = turn.tellings.get(at)
    if told is None:
        return text
    now = told.current
    source = {"model": "Told by the model", "built-in": "Built-in narrator", "player": "Your words"}[
        now.narrator
    ]
    tokens = f" · {'about ' * now.tokens_estimated}{now.tokens_in + now.tokens_out:,} tokens" * bool(
        now.tokens_in
    )
    version = f" · version {told.chosen + 1} of {len(told.versions)}" * (len(told.versions) > 1)
    byline = html('<p class="yb-byline">{}{}{}</p>', source, tokens, version)
    return text + byline + (draw.notice(now.notice) if now.notice else Markup())


def _linked(campaign: Campaign, fact: Fact) -> Markup:
    if not fact.rule:
        return html("{}", fact.receipt)
    query = urlencode({"c": campaign.id, "game": campaign.game.id, "rule": fact.rule})
    return html('<a href="rules?{}" title="Read the rule">{}</a>', query, fact.receipt)
