"""House rules, the paper size and the choice of rulesets, merged from every file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from generator.catalog.raw_catalog import InvalidCell, RawSetting
from generator.errors import Diagnostic, UserError, collect_errors
from generator.formula.field_types import Choice
from generator.formula.fields import Values
from generator.formula.formatting import format_field_value
from generator.formula.normalization import MAX_KEY_LENGTH, normalize_key
from generator.messages import abbreviate_value
from generator.paper import PAPER_SIZES
from generator.presentation.ruleset import Ruleset
from generator.rulesets import get_ruleset

_PAPER_CHOICE = Choice(PAPER_SIZES)


@dataclass
class CatalogSettings:
    # By ruleset name.
    rules: dict[str, Values] = field(default_factory=dict)
    paper: str | None = None
    # Of their games' rulesets, only these are built.
    rulesets: list[str] = field(default_factory=list)
    # Where each setting was first given, by ruleset name and setting name.
    locations: dict[tuple[str | None, str], str] = field(default_factory=dict)
    # Those of `rules` that `--rules` gave, which also win over a scene's.
    overriding_rules: dict[str, Values] = field(default_factory=dict)

    def override_rules(self, other: CatalogSettings) -> None:
        self.overriding_rules = other.rules
        for name, values in other.rules.items():
            self.rules[name] = self.rules.get(name, {}) | values
        self.locations |= other.locations


def parse_settings(raw_settings: Iterable[RawSetting], errors: list[Diagnostic]) -> CatalogSettings:
    """Merge `raw_settings`. Append invalid and conflicting ones to `errors`."""
    settings = CatalogSettings()
    for setting in raw_settings:
        name = abbreviate_value(".".join(filter(None, (setting.ruleset, setting.name))))
        with collect_errors(errors, setting.raw.location, name):
            _add_setting(setting, settings)
    return settings


def _add_setting(setting: RawSetting, settings: CatalogSettings) -> None:
    value, location = setting.raw
    key = normalize_key(setting.name[:MAX_KEY_LENGTH])
    if isinstance(value, InvalidCell):
        raise UserError(value.reason)
    if setting.ruleset is not None:
        _add_house_rule(get_ruleset(setting.ruleset), setting, settings)
    elif key == "paper":
        paper = _PAPER_CHOICE.parse_value(str(value))
        first_location = settings.locations.setdefault((None, key), location)
        if settings.paper not in (None, paper):
            raise UserError(f"is {paper} here, but {settings.paper} at {first_location}. Keep one.")
        settings.paper = paper
    elif key == "rulesets":
        names = value if isinstance(value, list) else str(value).split(",")
        settings.rulesets += [get_ruleset(str(name)).name for name in names]
    else:
        raise UserError("needs the name of its ruleset, in the Ruleset column.")


def _add_house_rule(ruleset: Ruleset, setting: RawSetting, settings: CatalogSettings) -> None:
    rules = settings.rules.setdefault(ruleset.name, {})
    values = ruleset.rules.parse_values_or_raise({setting.name: setting.raw.value})
    for name, value in values.items():
        first_location = settings.locations.setdefault((ruleset.name, name), setting.raw.location)
        if rules.setdefault(name, value) != value:
            format_value = partial(format_field_value, ruleset.rules.fields[name])
            here, there = format_value(value), format_value(rules[name])
            raise UserError(f"is {here} here, but {there} at {first_location}. Keep one.")
