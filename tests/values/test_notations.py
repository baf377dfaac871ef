"""Spoken, named and trade notations: the right value stays, and its wrong sibling goes."""

import pytest

import guard

CASES = [
    ("We would like a fortnight in March.", "nights", 14, 15),
    ("We would like a fortnight in March.", "duration_days", 14, 7),
    ("Staying for two weeks.", "nights", 14, 7),
    ("Born on Christmas Day 1979.", "birthday", "1979-12-25", "1978-12-25"),
    ("Born on Christmas Eve, 1979.", "birthday", "1979-12-24", "1979-12-25"),
    ("Geboren an Heiligabend 1985", "birth_date", "1985-12-24", "1985-12-25"),
    ("Married on Easter Monday 2019.", "wedding_date", "2019-04-22", "2019-04-21"),
    ("Married on Good Friday 2008.", "wedding_date", "2008-03-21", "2009-04-10"),
    ("Opened on Thanksgiving 2024.", "opening_date", "2024-11-28", "2024-11-21"),
    ("including three dollars seventeen tax", "tax", 3.17, 3.7),
    ("the total was forty two pounds eighty", "total", 42.8, 42.18),
    ("the total was nine euros oh five", "total", 9.05, 9.5),
    ("the total was 12 dollars 50", "total", 12.5, 12.15),
    ("the price is twelve fifty", "price", 12.5, 12.15),
    ("the fee is ten dollars thirty minutes before", "fee", 10, 10.3),
    ("Rent: Two Hundred Fifty and 50/100 Dollars", "rent", 250.5, 250.05),
    ("I added a tenner in credit", "credit", 10, 5),
    (
        "email h solberg at fjord line dot example",
        "email",
        "hsolberg@fjordline.example",
        "jsolberg@fjordline.example",
    ),
    ("email j o lund at post dot example", "email", "jolund@post.example", "olund@post.example"),
    ("it's ida eighty four at post dot co dot uk", "email", "ida84@post.co.uk", "ida84@post.co"),
    (
        "Sure. It is i d a dot lund at post dot example.",
        "email",
        "ida.lund@post.example",
        "idalund@post.example",
    ),
    ("ring oh seven seven double oh nine hundred one two three", "phone", "07700900123", "07700900132"),
    ("ring two oh six five five five oh one eighty eight", "phone", "2065550188", "2065550180"),
    ("BANANEN 0,846kg x 1,99 EUR/kg  1,68", "quantity", 0.846, 0.864),
    ("Date 3 Sept 2024. Terms: net 30", "due_date", "2024-10-03", "2024-10-04"),
    ("Term: eighteen (18) months from Nov. 1, 2024.", "end_date", "2026-04-30", "2026-03-31"),
    ("1 doz hinges", "quantity", 12, 24),
    ("Lucro de R$ 310 mi", "profit", 310_000_000, 310_000_000_000),
    ("Compra por R$ 1,35 bi", "deal_value", 1_350_000_000, 1_350_000),
    ("首付三成", "down_payment_percent", 30, 40),
    ("Biscuit, 4y3m", "age_months", 51, 43),
    ("250 mg q12h", "interval_hours", 12, 2),
    ("НДС 30 833-33 руб.", "vat", 30833.33, 833.33),
    ("Stone erected MCMXX.", "year", 1920, 1910),
    ("Åsa Lindström -91", "birth_year", 1991, 1992),
    ("POSN 34-30.0S 018-15.0E", "latitude", -34.5, 34.5),
    ("At 48°51'24\"N 2°21'03\"E", "longitude", 2.3508, 2.2103),
    ("Winner's time 36.42", "time", "00:36:42", "00:36:24"),
    ("O lucro no 2º trimestre caiu", "quarter", "Q2", "Q3"),
    ("Sales fell in the third quarter of 2024.", "quarter", "Q3 2024", "Q3 2023"),
    ("VAT Reg 284 1193 07", "vat_number", "GB284119307", "GB284119370"),
    ("VAT Reg GB 284 1193 07", "vat_number", "GB284119307", "DE284119307"),
    ("Wm. Ashby", "name", "William Ashby", "Walter Ashby"),
    ("Dr. Ashby and Thos. Ashby", "name", "Thomas Ashby", "Dexter Ashby"),
    ("in V.le Carducci", "street", "Viale Carducci", "Piazza Carducci"),
    ("Доска 50х150", "item", "Доска 50x150", "Доска 50x100"),
    ("إلى أحمد الزهراني", "recipient", "احمد الزهراني", "محمود الزهراني"),
    ("تم تحويل ٥٠ ر.س من حسابك", "currency", "SAR", "AED"),
    ("Analyst 06/2018-08/2021", "end_date", "2021-08", "2021-06"),
    ("от «07» октября 2024 г.", "date", "2024-10-07", "2024-10-08"),
    ("Married 3 Septr. 1895", "marriage_date", "1895-09-03", "1895-10-03"),
    ("il giorno 4 del mese di giugno 2025", "date", "2025-06-04", "2025-07-04"),
    ("alle ore 16,40", "time", "16:40", "16:04"),
    ("I will ring at 2ish", "time", "14:00", "15:00"),
    ("2 Aug 2025 22:50 - 05:25+1", "arrival", "2025-08-03T05:25:00", "2025-08-04T05:25:00"),
]


@pytest.mark.parametrize(("source", "field", "right", "wrong"), CASES)
def test_the_right_value_stays_and_the_wrong_one_is_noticed(source, field, right, wrong):
    assert guard.check(source, {field: right}).data == {field: right}
    assert guard.check(source, {field: wrong}).report.fields[0].verdict in ("doubtful", "unsupported")


RUSSIAN_PAGE = "Мы благодарим вас за заказ и скоро напишем снова.\n" * 80
ENGLISH_PAGE = "We thank you for the order and will write again soon.\n" * 80


@pytest.mark.parametrize(
    ("source", "field", "value"),
    [
        ("Interval: every hour", "interval_hours", 1),
        ("Route: JNBFRA", "arrival_airport", "FRA"),
        ("Tariff code: 8205.59", "tariff_code", "820559"),
        ("Order ID: A1234O", "order_id", "A12340"),
        ("Account number: 123456", "account_number", "0000123456"),
        ("Tickets: OPS-311, 312", "ticket_id", "OPS-312"),
        ("it is B as in boy, four, one, two", "order_id", "B412"),
        ("Merchant: brightmartsupercenter", "merchant", "Brightmart"),
        ("Employer: NHF", "employer", "Northern Harbour Freight"),
        ("Location: Bavaria", "country", "Germany"),
        (RUSSIAN_PAGE + "Автор: Иван Петров", "author", "Ivan Petrov"),
        ("Customer: Taro Yamada", "顧客名", "山田太郎"),
    ],
    ids=lambda value: str(value)[-24:],
)
@pytest.mark.parametrize("padding", ["", ENGLISH_PAGE], ids=["line", "page"])
def test_a_value_that_the_source_only_implies_stays(padding, source, field, value):
    assert guard.check(padding + source, {field: value}).data == {field: value}


def test_a_name_in_a_few_characters_of_another_script_stays():
    assert guard.check("我是张伟", {"customer_name": "Zhang Wei"}).data == {"customer_name": "Zhang Wei"}
