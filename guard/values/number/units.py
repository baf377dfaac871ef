"""The units and scales that stand next to a number, and their spellings."""

from decimal import Decimal
from typing import NamedTuple

from guard.text import fold


class Unit(NamedTuple):
    dimension: str
    name: str


NO_UNIT = Unit("", "")

# A row is: name, size in the dimension's base unit, spellings. "_" is a space. A spelling that ends in "?"
# is as often something else. A month is 30 days and a year 12 months; duration.py knows the other years.
_TABLES = {
    "duration": """
        millisecond 0.001 ms msec millisecond milliseconds millisekunden millisecondes milisegundos 毫秒 \
            ミリ秒
        second 1 s? sec secs second? seconds sek sekunde sekunden seconde secondes seg segundo? segundos \
            secondo? secondi seconden 秒 秒間 秒钟
        minute 60 m? min mins minute minutes minuten mn minuto minutos minuti minuut 分? 分間 分钟 分鐘
        quarter_hour 900 viertelstunde kwartier quart_d'heure quarts_d'heure cuarto_de_hora \
            cuartos_de_hora quarto_d'ora quarti_d'ora quarto_de_hora quarter_of_an_hour \
            quarters_of_an_hour quarter_hour 刻钟
        hour 3600 h? hr hrs hour hours std stunde stunden stündig heure heures hora horas ora? ore uur \
            uren u? 時間 小时 小時 个小时 個小時 个钟头
        day 86400 d? day days tag? tage tagen tages werktage werktagen arbeitstage arbeitstagen \
            kalendertage kalendertagen jour jours j? día días giorno giorni gg dag dagen werkdagen 日? \
            日間 営業日 天 个工作日
        week 604800 w? wk wks week weeks woche wochen semaine semaines semana semanas settimana \
            settimane weken 週 週間 周 星期 个星期
        fortnight 1209600 fortnight fortnights
        month 2592000 mo? mos mth mths month months monat monate monaten monats mois mes meses mese mesi \
            maand maanden ヶ月 か月 ヵ月 カ月 ケ月 箇月 个月 個月
        year 31104000 y? yr yrs year years jahr jahre jahren jahres an? ans année années año años anno \
            anni jaar jaren 年 年間 周年
        decade 311040000 decade decades jahrzehnt jahrzehnte décennie décennies década décadas
        century 3110400000 century? centuries
    """,
    "mass": """
        microgram 0.000001 µg ug mcg microgram micrograms
        milligram 0.001 mg milligram milligrams milligramm 毫克
        gram 1 g gr gm gms gram grams gramm gramme grammes gramo gramos gramas grammi 克 グラム
        kilogram 1000 kg kgs kilo kilos kilogram kilograms kilogramm kilogramme kilogrammes kilogramos \
            quilos chili? 公斤 千克 キログラム
        metric_ton 1000000 t? tonne tonnes tonnen toneladas metric_ton metric_tons ton? tons? 吨 トン
        ounce 28.349523125 oz ounce ounces
        pound 453.59237 lb lbs pound pounds
        stone 6350.29318 st? stone?
    """,
    "length": """
        nanometer 0.000000001 nm? nanometer nanometers nanometres
        micrometer 0.000001 µm micron microns micrometers
        millimeter 0.001 mm millimeter millimeters millimetre millimetres 毫米
        centimeter 0.01 cm centimeter centimeters centimetre centimetres zentimeter centímetros \
            centimetri 厘米 センチ
        meter 1 m? meter meters metre metres metern metro? metros metri 米 メートル
        kilometer 1000 km kms kilometer kilometers kilometre kilometres kilometern kilómetros \
            quilômetros chilometri 公里 千米 キロメートル
        inch 0.0254 in? inch inches "? ''? zoll pouces pulgadas pollici インチ 英寸
        foot 0.3048 ft foot feet '?
        yard 0.9144 yd yds yard yards
        mile 1609.344 mi? mile miles meilen millas
    """,
    "area": """
        square_meter 1 m² m2 sqm sq_m sq._m qm mq square_meter square_meters square_metre square_metres \
            quadratmeter mètres_carrés metros_cuadrados metros_quadrados metri_quadri vierkante_meter ㎡ \
            平方米 平米
        square_centimeter 0.0001 cm² cm2 square_centimeters square_centimetres
        square_kilometer 1000000 km² km2 sq_km square_km square_kilometers square_kilometres 平方公里
        square_inch 0.00064516 in² sq_in square_inch square_inches
        square_foot 0.09290304 ft² ft2 sf? sqft sq_ft sq._ft sq.ft square_foot square_feet square-foot
        square_mile 2589988.110336 mi² sq_mi square_mile square_miles
        acre 4046.8564224 acre acres
        hectare 10000 ha? hectare hectares hektar hectáreas
    """,
    "volume": """
        milliliter 0.001 ml cc? cm³ cm3 milliliter milliliters millilitre millilitres cubic_centimeters 毫升
        centiliter 0.01 cl
        deciliter 0.1 dl
        liter 1 l? ltr liter liters litre litres litro litros litri 升 リットル
        cubic_meter 1000 m³ m3 cubic_meter cubic_meters cubic_metres
        cubic_foot 28.316846592 ft³ cu_ft cu._ft cubic_foot cubic_feet
        teaspoon 0.00492892159375 tsp teaspoon teaspoons
        tablespoon 0.01478676478125 tbsp tablespoon tablespoons
        fluid_ounce 0.0295735295625 fl_oz fl._oz fl.oz floz fluid_ounce fluid_ounces oz ounce ounces
        cup 0.2365882365 cup cups
        pint 0.473176473 pint pints
        quart 0.946352946 qt quart? quarts
        gallon 3.785411784 gal gallon gallons
    """,
    "speed": """
        kilometer_per_hour 1 km/h km/hr kmh kph kmph km_h km_per_hour kilometers_per_hour kilometres_per_hour
        mile_per_hour 1.609344 mph miles_per_hour miles_an_hour
        meter_per_second 3.6 m/s meters_per_second metres_per_second meter_per_second meters/second
        knot 1.852 knot knots
    """,
    "temperature": """
        degree_Celsius 1 °c °_c ºc ℃ c? celsius degrees_c degrees_celsius degree_celsius deg_c grad_celsius
        degree_Fahrenheit 1 °f °_f ℉ f? fahrenheit degrees_f degrees_fahrenheit degree_fahrenheit deg_f
        kelvin 1 kelvin
    """,
    "energy": """
        kilocalorie 4.184 kcal cal cals calorie calories kilocalories kalorien calorías キロカロリー 千卡
        kilojoule 1 kj kilojoule kilojoules
        watt_hour 3.6 wh watt_hours
        kilowatt_hour 3600 kwh kilowatt_hours
        megawatt_hour 3600000 mwh
    """,
    "power": """
        watt 1 w? watt watts
        kilowatt 1000 kw kilowatt kilowatts
        megawatt 1000000 mw megawatt megawatts
        gigawatt 1000000000 gw gigawatt gigawatts
        horsepower 745.69987158227 hp bhp horsepower
    """,
    "frequency": """
        hertz 1 hz hertz
        kilohertz 1000 khz
        megahertz 1000000 mhz
        gigahertz 1000000000 ghz
    """,
    "pressure": """
        pascal 1 pa? pascal? pascals
        hectopascal 100 hpa mbar
        kilopascal 1000 kpa
        bar 100000 bar?
        psi 6894.757293168 psi
    """,
    "data": """
        byte 1 byte bytes
        kilobyte 1000 kb kib kilobyte kilobytes
        megabyte 1000000 mb mib megabyte megabytes
        gigabyte 1000000000 gb gib gigabyte gigabytes
        terabyte 1000000000000 tb tib terabyte terabytes
    """,
    "percent": """
        percent 1 % percent per_cent pct percentage_points prozent pour_cent pourcent por_ciento \
            por_cento per_cento procent パーセント
        tenth 10 成? 割?
        permille 0.1 ‰ promille
        basis_point 0.01 bp? bps? basis_point basis_points
    """,
}

# Signs that may stand on either side of a number, then names that only follow it.
_CURRENCY_SIGNS = """
    $ $ | ¥ ¥ | kr kr kr. | Rs rs rs. ₨ | USD us$ | CAD c$ ca$ | AUD a$ au$ | NZD nz$ | HKD hk$ | SGD s$
    | TWD nt$
    | MXN mx$ | BRL r$ | EUR € | GBP £ | INR ₹ | KRW ₩ | RUB ₽ | TRY ₺ | ILS ₪ | VND ₫ | THB ฿ | PHP ₱ | NGN ₦
    | UAH ₴ | MYR rm | IDR rp rp. | PLN zł | CZK kč | CHF sfr fr. | CNY rmb | BTC ₿
"""
_CURRENCY_NAMES = """
    $ dollar dollars bucks dólares dollari pesos ドル | USD us_dollars u.s._dollars 美元 | EUR euro
    euros ユーロ 欧元
    | GBP pound pounds pounds_sterling quid | JPY yen 円 日元 | CNY yuan 元 块 | Rs rupee rupees | MYR ringgit
    | CHF francs franken | BRL reais | kr kronor kroner | cent ¢ cent cents ct? pence p? c? centavos
    centimes céntimos
"""
_CURRENCY_CODES = """
    AED ARS AUD BDT BGN BRL BTC CAD CHF CLP CNY COP CZK DKK EGP EUR GBP HKD HUF IDR ILS INR ISK JPY KES
    KRW KWD
    LKR MAD MXN MYR NGN NOK NZD PEN PHP PKR PLN QAR RON RUB SAR SEK SGD THB TRY TWD UAH USD VND ZAR
"""
# Codes that are also words, and so count only in capitals.
WORD_LIKE_CODES = frozenset({"cop", "mad", "pen", "php", "ron", "rub", "try"})

_SCALES = {
    2: "hundred",
    3: "k thousand thousands tsd tausend mil mille mila duizend 千",
    4: "万 萬",
    5: "lakh lakhs lac lacs",
    6: "m mm mn mil mln mio mio. mill million millions millionen millón millones milhão milhões milione "
    "milioni "
    "miljoen mi 百万",
    7: "cr crore crores 千万",
    8: "億 亿",
    9: "b bn bln billion billions mrd mrd. md mds mld milliarde milliarden milliard milliards "
    "mil_millones bilhão "
    "bilhões miliardo miliardi miljard bi",
    12: "t tn trn trillion trillions billionen billones 兆 万亿",
}
# Scales that are as often something else: 5 m, 4K, 12B, 5.00 CR.
WEAK_SCALES = frozenset({"k", "m", "mm", "mn", "b", "t", "cr", "md", "mill", "mi", "bi"})


def _spell(written: str) -> str:
    return fold(written.removesuffix("?").replace("_", " "))


SCALES = {_spell(word): Decimal(10) ** power for power, words in _SCALES.items() for word in words.split()}
DOZENS = frozenset(
    {"dozen", "doz", "dutzend", "douzaine", "douzaines", "docena", "docenas", "duzia", "dozzina", "dozijn"}
)
SIZES: dict[str, Decimal] = {}
UNITS: dict[str, list[Unit]] = {}  # By folded spelling, likeliest first.
WEAK_UNITS: set[str] = set()
CURRENCY_PREFIXES: dict[str, str] = {code.lower(): code for code in _CURRENCY_CODES.split()}


def _register(unit: Unit, spellings: list[str]) -> None:
    for written in spellings:
        UNITS.setdefault(_spell(written), []).append(unit)
        if written.endswith("?"):
            WEAK_UNITS.add(_spell(written))


def _read_tables() -> None:
    for dimension, table in _TABLES.items():
        for name, size, *spellings in map(str.split, table.strip().splitlines()):
            SIZES[name] = Decimal(size)
            _register(Unit(dimension, name), spellings)
    UNITS["m"].reverse()  # Metres before minutes.
    for name, *spellings in map(str.split, _CURRENCY_SIGNS.split("|")):
        CURRENCY_PREFIXES.update(dict.fromkeys(map(_spell, spellings), name))
    for spelling, name in CURRENCY_PREFIXES.items():
        _register(Unit("money", name), [spelling])
    for name, *spellings in map(str.split, _CURRENCY_NAMES.split("|")):
        _register(Unit("money", name), spellings)


_read_tables()
