"""Each type of document as HTML."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.formula.fields import Scope, Values
from generator.games.ship import Ship
from generator.html.environment import render_stylesheet, render_template
from generator.html.print_source import PrintSource
from generator.model.query import Query, create_query
from generator.model.scene import TRY_COUNTS, Scene
from generator.paper import PAPER_SIZES
from generator.presentation.encounter_page import (
    MAX_PAIRS_ON_ONE_PAGE,
    EncounterPage,
    build_encounter_page,
)
from generator.presentation.readout_text import describe_readout_rules
from generator.presentation.ruleset import Ruleset
from generator.presentation.scene_text import describe_conditions
from generator.presentation.settings_table import (
    build_settings_table,
    list_house_rules,
    list_readings,
)

# In points.
_MARGIN = 28.6
# Browsers round the page area to whole pixels, so a block of exactly its height may not fit.
_ROUNDING_ALLOWANCE = 2
_FOOTER_LINE_HEIGHT, _FOOTER_CHARACTER_WIDTH, _PAGE_NUMBER_WIDTH = 9.5, 4.0, 45
# The levels of encounter.css, by the greatest number of pairs, of which a reference table counts as
# two. The first is the least dense that may fit one page. The second is that of a web page, which
# cannot try several.
_DENSITIES_BY_MAX_ROW_COUNT = {
    2: (0, 0),
    3: (0, 1),
    4: (1, 2),
    6: (1, 3),
    9: (3, 4),
    MAX_PAIRS_ON_ONE_PAGE: (3, 5),
}
_MAX_DENSITY, _MULTIPAGE_DENSITY = 5, 3
_ALL_ROWS = slice(None)


class HtmlDocument(NamedTuple):
    """A document without its styles, which a PDF and a web page get in different ways."""

    accent: str
    title: str
    body: str
    footer: str
    paper: str
    is_landscape: bool = False
    # Every CSS rule is matched against every cell, so a handout omits the referee's stylesheet.
    stylesheets: tuple[str, ...] = ("print.css", "referee.css")
    # A PDF has the first of these at which the first section fits one page, or else the last.
    pdf_densities: Sequence[int] = (0,)
    web_density: int = 0

    def render_html(self, styles: str = "", *, first_page_number: int = 1) -> str:
        """Return the whole document: for a browser with `styles` inline, or else for a PDF."""
        width, height, _ = PAPER_SIZES[self.paper]
        if self.is_landscape:
            width, height = height, width
        footer_width = width - 2 * _MARGIN - _PAGE_NUMBER_WIDTH
        line_count = ceil(len(self.footer) * _FOOTER_CHARACTER_WIDTH / footer_width)
        footer_height = line_count * _FOOTER_LINE_HEIGHT + 4
        return render_template(
            "base.html",
            document=self,
            styles=styles,
            density=self.web_density if styles else self.pdf_densities[0],
            size=f"{self.paper} {'landscape' if self.is_landscape else 'portrait'}",
            margin=_MARGIN,
            footer_width=round(footer_width, 1),
            footer_height=footer_height,
            content_height=round(height - 2 * _MARGIN - footer_height - _ROUNDING_ALLOWANCE, 1),
            first_page_number=first_page_number,
        )

    def render_print_source(self, first_page_number: int = 1) -> PrintSource:
        return PrintSource(
            self.render_html(first_page_number=first_page_number),
            render_stylesheet("elements.css", ""),
            tuple(render_stylesheet(name, self.accent) for name in self.stylesheets),
        )


def build_handout(ruleset: Ruleset, ship: Ship, rules: Values, paper: str) -> HtmlDocument:
    ship = ship.remove_private_values()
    query = create_query(ruleset, ship, rules=rules)
    context = ruleset.build_handout_context(query)
    body = _render_body(
        f"{ruleset.name}/handout.html", query, ship=ship.serialize_fields(), **context
    )
    title = f"{ship.name}: sensor station"
    return HtmlDocument(
        ruleset.accent, title, body, _format_footer(query), paper, stylesheets=("print.css",)
    )


def build_fleet_book(
    ruleset: Ruleset, ships: Sequence[Ship], rules: Values, paper: str
) -> HtmlDocument:
    """Return the handouts of `ships`, which must not be empty, as one document."""
    handouts = [build_handout(ruleset, ship, rules, paper) for ship in ships]
    return concatenate_documents(handouts)._replace(title=f"Fleet book: {ruleset.title}")


def concatenate_documents(documents: Sequence[HtmlDocument]) -> HtmlDocument:
    """Return the first of `documents`, with the bodies of all."""
    return documents[0]._replace(body="".join(document.body for document in documents))


def build_screen(ruleset: Ruleset, rules: Values, paper: str) -> HtmlDocument:
    query = create_query(ruleset, rules=rules)
    context = {
        "readings": list_readings(ruleset),
        "settings": build_settings_table(query),
        **ruleset.build_screen_context(query),
    }
    body = _render_body(f"{ruleset.name}/screen.html", query, **context)
    title = f"GM screen: {ruleset.title}"
    return HtmlDocument(
        ruleset.accent, title, body, _format_footer(query), paper, is_landscape=True
    )


def build_roster(
    ruleset: Ruleset,
    ships: Sequence[Ship],
    rules: Values,
    paper: str,
    row_slice: slice = _ALL_ROWS,
) -> HtmlDocument:
    """Only a `row_slice` that starts at the first of `ships` has the masthead."""
    query = create_query(ruleset, rules=rules)
    rows = [
        (ship, ruleset.roster.build_row(create_query(ruleset, ship, rules=rules)))
        for ship in ships[row_slice]
    ]
    body = _render_body(
        "roster.html", query, roster=ruleset.roster, rows=rows, has_masthead=not row_slice.start
    )
    footer = f"Referee only · {_format_footer(query)}"
    return HtmlDocument(
        ruleset.accent, f"Roster: {ruleset.title}", body, footer, paper, is_landscape=True
    )


def build_encounter(
    scene: Scene[Ruleset], paper: str, row_slice: slice = _ALL_ROWS
) -> HtmlDocument:
    """`row_slice` selects among the rows that `presentation.encounter_page` describes."""
    query = create_query(scene.ruleset, scene.participants[0].ship, rules=scene.rules)
    page = build_encounter_page(scene, row_slice)
    body = _render_body(
        "encounter.html",
        query,
        scene=scene,
        page=page,
        conditions=describe_conditions(scene),
        readout_rules=describe_readout_rules(scene),
        try_counts=TRY_COUNTS,
    )
    pdf_densities, web_density = _select_densities(page)
    return HtmlDocument(
        scene.ruleset.accent,
        scene.name,
        body,
        f"Referee only · {_format_footer(query)}",
        paper,
        stylesheets=("print.css", "encounter.css"),
        pdf_densities=pdf_densities,
        web_density=web_density,
    )


def _select_densities(page: EncounterPage) -> tuple[Sequence[int], int]:
    """Return the densities that a PDF of `page` tries, and the density of a web page."""
    row_count = page.pair_count + 2 if page.reference_table else page.pair_count
    for max_row_count, (min_density, web_density) in _DENSITIES_BY_MAX_ROW_COUNT.items():
        if row_count <= max_row_count:
            return range(min_density, _MAX_DENSITY + 1), web_density
    return (_MULTIPAGE_DENSITY,), _MULTIPAGE_DENSITY


def _format_footer(query: Query) -> str:
    house_rules = list_house_rules(query)
    rules = f"House rules: {'; '.join(house_rules)}" if house_rules else "no house rules"
    return f"{query.ruleset.title} ({query.ruleset.name}) · {rules}"


def _render_body(template_name: str, query: Query, /, **context: object) -> str:
    return render_template(
        template_name, ruleset=query.ruleset, rules=query.inputs[Scope.RULES], **context
    )
