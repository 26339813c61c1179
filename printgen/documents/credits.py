"""Says who made a rule set's pictures."""

from printgen.base.icons import in_font
from printgen.documents.labels import label
from printgen.model.emphasis import literal
from printgen.model.named import named_icons
from printgen.model.ruleset import IconSet, RuleSet


def picture_credits(ruleset: RuleSet) -> tuple[str, ...]:
    """Return the author's own credits, and one for each set that the rule set takes an icon from."""
    lines = [*ruleset.look.credits, *(_set_credit(ruleset, each) for each in ruleset.look.icon_sets if each.drawn)]
    if any(map(in_font, named_icons(ruleset))):
        lines.append(label(ruleset, "credit_rpg_awesome"))
    return tuple(lines)


def _set_credit(ruleset: RuleSet, icons: IconSet) -> str:
    title, author = literal(icons.title), literal(icons.author)
    made = label(ruleset, "credit_by", work=title, author=author) if author else title
    return label(ruleset, "credit_icons", icons=f"{made} ({literal(icons.licence)})" if icons.licence else made)
