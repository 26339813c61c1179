import tomllib
from collections import Counter

import pytest

from printgen.base.bundled import TEMPLATES
from printgen.base.icons import installed_icons
from printgen.base.slugs import slug
from printgen.documents.icons import suited_icon


@pytest.mark.parametrize(
    ("title", "icon"),
    [
        ("Bludgeoning", "hammer"),
        ("Crits: Piercing", "spear"),
        ("**Critical** hits", "burst"),
        ("Critical misses", "broken-sword"),
        ("Forest encounters", "pine-tree"),
        ("Encounters in the forest", "pine-tree"),
        ("Potion of fire breath", "bubbling-potion"),
        ("Fire sword", "sword"),
        ("Dragon's hoard", "dragon"),
        ("Schätze", "diamond"),
        ("Coup d'épée", "sword"),
        ("Pociones", "bubbling-potion"),
        ("No treasure", ""),
        ("A gift", ""),
        ("Army rates", ""),
        ("Table 3", ""),
        ("", ""),
        ("The innkeeper's daughter asks after the head of the guild", ""),
    ],
)
def test_a_title_gets_an_icon_only_if_one_plainly_suits(title, icon):
    assert suited_icon(title) == icon


def test_each_listed_word_leads_to_one_installed_icon():
    data = tomllib.loads((TEMPLATES / "icon-words.toml").read_text(encoding="utf-8"))
    listed = [
        (word, icon)
        for name in ("plain", "broad")
        for icon, lines in data[name].items()
        for word in " ".join(lines).split()
    ]
    assert {icon for _, icon in listed} <= set(installed_icons())
    assert [word for word, count in Counter(word for word, _ in listed).items() if count > 1] == []
    assert [word for word, icon in listed if slug(word) != word or suited_icon(word) != icon] == []
