"""Field types that both editions of Traveller share."""

from generator.formula.field_types import Number, Real

TONS = Real(0, 10**9, unit_pattern=r"-?(d?tons?|dt|t)$")
THRUST = Number(0, 30, unit_pattern=r"-?g$|^thrust")
