"""The units and scales that stand next to a number."""

from decimal import Decimal
from typing import NamedTuple

from guard.values import languages


class Unit(NamedTuple):
    dimension: str
    name: str


NO_UNIT = Unit("", "")

# Each unit's size in its dimension's base unit. A month is 30 days and a year 12 months; duration.py knows
# the other years.
_DIMENSIONS = {
    "duration": """
        millisecond 0.001, second 1, minute 60, quarter_hour 900, hour 3600, day 86400, week 604800,
        fortnight 1209600, month 2592000, year 31104000, decade 311040000, century 3110400000
    """,
    "mass": """
        microgram 0.000001, milligram 0.001, gram 1, kilogram 1000, metric_ton 1000000, ounce 28.349523125,
        pound 453.59237, stone 6350.29318
    """,
    "length": """
        nanometer 0.000000001, micrometer 0.000001, millimeter 0.001, centimeter 0.01, meter 1,
        kilometer 1000, inch 0.0254, foot 0.3048, yard 0.9144, mile 1609.344
    """,
    "area": """
        square_meter 1, square_centimeter 0.0001, square_kilometer 1000000, square_inch 0.00064516,
        square_foot 0.09290304, square_mile 2589988.110336, acre 4046.8564224, hectare 10000
    """,
    "volume": """
        milliliter 0.001, centiliter 0.01, deciliter 0.1, liter 1, cubic_meter 1000, cubic_foot 28.316846592,
        teaspoon 0.00492892159375, tablespoon 0.01478676478125, fluid_ounce 0.0295735295625, cup 0.2365882365,
        pint 0.473176473, quart 0.946352946, gallon 3.785411784
    """,
    "speed": "kilometer_per_hour 1, mile_per_hour 1.609344, meter_per_second 3.6, knot 1.852",
    "temperature": "degree_Celsius 1, degree_Fahrenheit 1, kelvin 1",
    "energy": "kilocalorie 4.184, kilojoule 1, watt_hour 3.6, kilowatt_hour 3600, megawatt_hour 3600000",
    "power": "watt 1, kilowatt 1000, megawatt 1000000, gigawatt 1000000000, horsepower 745.69987158227",
    "frequency": "hertz 1, kilohertz 1000, megahertz 1000000, gigahertz 1000000000",
    "pressure": "pascal 1, hectopascal 100, kilopascal 1000, bar 100000, psi 6894.757293168",
    "data": "byte 1, kilobyte 1000, megabyte 1000000, gigabyte 1000000000, terabyte 1000000000000",
    "percent": "percent 1, tenth 10, permille 0.1, basis_point 0.01",
}
_SIZED = {
    Unit(dimension, name): Decimal(size)
    for dimension, listing in _DIMENSIONS.items()
    for name, size in map(str.split, listing.split(","))
}
SIZES = {unit.name: size for unit, size in _SIZED.items()}

CURRENCY_PREFIXES = {code: code.upper() for code in languages.words("currencies.codes")}
CURRENCY_PREFIXES |= languages.meanings("currencies.signs")
WORD_LIKE_CODES = languages.weak_words("currencies.codes")

SCALES = {
    word: Decimal(10) ** int(power)
    for power, words in sorted(languages.groups("scales").items(), key=lambda group: int(group[0]))
    for word in words
}
WEAK_SCALES = languages.weak_words("scales")  # 5 m, 4K, 12B, 5.00 CR.
DOZENS = languages.words("numbers.dozen")


def _units_by_spelling() -> dict[str, list[Unit]]:
    measures = languages.groups("units")
    spelt = [(spelling, unit) for unit in _SIZED for spelling in measures[unit.name]]
    currencies = (*CURRENCY_PREFIXES.items(), *languages.meanings("currencies.names").items())
    units: dict[str, list[Unit]] = {}
    for spelling, unit in spelt + [(spelling, Unit("money", name)) for spelling, name in currencies]:
        units.setdefault(spelling, []).append(unit)
    units["m"].reverse()  # Metres before minutes.
    return units


UNITS = _units_by_spelling()  # Likeliest first.
WEAK_UNITS = languages.weak_words("units", "currencies.names")
