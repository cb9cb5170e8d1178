import pytest

STATS = "'''Scale''': Capital<br />'''Sensors''':\n*Passive: 20/1D\n*Scan: 45/2D+1\n"
WEAPONS = "'''Weapons''':\n*2 Lasers\n: Scale: Starfighter<br />Fire Arc: Front<br />Damage: 4D\n"
CUTTER = {
    "game": "d6",
    "name": "Orlo Yards Cutter",
    "passive": "20/1D",
    "scan": "45/2D+1",
    "scale": "capital",
}


@pytest.mark.parametrize(
    "header",
    [
        "'''Craft''': [[Orlo Shipyards|Orlo Yards]] [[Cutter]]<br />",
        "[[File:A.jpg|thumb|The [[Cutter]] at rest]]\n'''Craft:''' ''Orlo Yards'' Cutter<br>",
        "{{Stub}}\n'''Craft''': Orlo Yards Cutter{{Cite|name=Annual|page=4}}<br />",
        "'''Craft''': {{nowrap|Orlo Yards}} Cutter<ref name=a>Annual,\npage 4</ref><br />",
        "'''Craft''': [http://example.org/orlo Orlo Yards]&nbsp;Cutter [[Category:Ships]]\n",
        "'''Craft''': [Orlo Yards](https://example.org/Orlo_(firm)) Cutter<!-- Scan: 1/1D -->\n",
        "__NOTOC__\n=='''Orlo Yards Cutter'''==\n",
        "== Orlo Yards Cutter ==\nIt is quick.\n\n=== Stats ===\n",
        "'''Orlo Yards Cutter<br />Type''': Patrol ship<br />",
    ],
)
def test_wiki_markup_is_removed(import_text, header):
    assert import_text(header + STATS + WEAPONS).ship == CUTTER


@pytest.mark.parametrize(
    "text",
    [
        "{{Starship\n|name = Orlo Yards Cutter\n|scale=Capital\n|passive=20/1D\n|scan=45/2D+1}}",
        "{{Infobox|name=[[Orlo Yards]] Cutter|scale=Capital|passive=20/1D|scan=45/2D+1}}",
        '{| class="wikitable"\n! Craft !! Orlo Yards Cutter\n|-\n| style="x" | Scale || Capital\n'
        "|-\n| Passive || 20/1D\n|-\n| Scan || 45/2D+1\n|}",
    ],
)
def test_infobox_or_table_is_parsed(import_text, text):
    assert import_text(text).ship == CUTTER


def test_line_numbers_count_removed_markup(import_text):
    text = f"<!-- a\nb -->\nCraft: Long-\nrange Cutter\n{STATS}".replace("45/", "45")
    assert import_text(text).rejection.startswith("stdin:7: Long-range Cutter: scan: ")


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("Orlo\x02class Cutter", "Orlo-class Cutter"),
        ("Orlo Cut\x02ter", "Orlo Cutter"),
        ("Orlo Cut\x02\nter", "Orlo Cutter"),
        ("Orlo Cut\u00ad\nter", "Orlo Cutter"),
        ("Orlo Cut\u00adter", "Orlo Cutter"),
        ("Orlo\u00ad\nclass Cutter", "Orlo-class Cutter"),
        ("Orlo·class Cutter", "Orlo-class Cutter"),
        ("OY-\n40 Cutter", "OY-40 Cutter"),
        ("Orlo Yards\nCutter", "Orlo Yards Cutter"),
        ("Orlo Cutter\nIt is sold with a spare drive", "Orlo Cutter"),
    ],
)
def test_split_name_is_joined(import_text, raw, expected):
    assert import_text(f"Craft: {raw}\n{STATS}").ship["name"] == expected


@pytest.mark.parametrize(
    "raw",
    [
        "45/2D\n+1",
        "45/2D\n+ 1",
        "45/2D\n+\n1",
        "45/2D+\n1",
        "45/\n2D+1",
        "45\n/2D+1",
        "45/2D\n\n+1",
    ],
)
def test_split_value_is_joined(import_text, raw):
    assert import_text(f"Craft: Orlo Yards Cutter\n{STATS}".replace("45/2D+1", raw)).ship == CUTTER
