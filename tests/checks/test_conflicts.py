"""Two values for one field: conflicts, corrections and authority."""

import pytest

import guard
from guard import Policy
from tests.checks.pairs import short_id


def said(*texts):
    return [{"role": "user", "content": text} for text in texts]


def entry(source, name, value, policy=None, like=None):
    kind = "string" if isinstance(like if value is None else value, str) else "number"
    schema = {"type": "object", "properties": {name: {"type": [kind, "null"]}}}
    return guard.check(source, {name: value}, schema, policy).report.fields[0]


CONFLICTS = [
    ("Invoice number: 20931\nInvoice ID: 20932", "invoice_number", "20931", "20932"),
    (said("The rent is $900.", "We moved the boiler and the rent is $950."), "rent", 900, 950),
    ("field,value\nprice,40\nprice,45", "price", 40, 45),
    ("The monthly rent is $900. The tenant shall pay a monthly rent of $950.", "monthly_rent", 900, 950),
    ("Total: $100.00\nTotal: $120.00", "total", 100, 120),
    ("The invoice total is $100. The reminder says that the total is $120.", "total", 100, 120),
    (said("The total is $100.", "Amount due: $120"), "total", 100, 120),
    (
        said("The invoice is due on 3 March 2026.", "Due date: 2026-03-10"),
        "due_date",
        "2026-03-03",
        "2026-03-10",
    ),
    (
        "The vendor is Brindle Supply. The order form says the vendor is Oakum Works.",
        "vendor",
        "Brindle Supply",
        "Oakum Works",
    ),
    ("Email: ana@one.test\nEmail: ana@two.test", "email", "ana@one.test", "ana@two.test"),
    (said("Order number: A-1001", "My order number is A-1002."), "order_number", "A-1001", "A-1002"),
    ('[{"source": "crm", "seats": 40}, {"source": "email", "seats": 45}]', "seats", 40, 45),
    ('{"crm": {"seats": 40}, "erp": {"seats": 45}}', "seats", 40, 45),
    ("seats:\n  crm: 40\n  erp: 45", "seats", 40, 45),
    ("| source | seats |\n|---|---|\n| crm | 40 |\n| email | 45 |", "seats", 40, 45),
    ("| Field | Value |\n|---|---|\n| Seats | 40 |\n| Seats | 45 |", "seats", 40, 45),
    ("2026-01-05 09:00 crm seats=40\n2026-01-05 10:00 erp seats=45", "seats", 40, 45),
    ("The form gives the rent as $900, while the agent says $950.", "rent", 900, 950),
    ("Last updated: 2 May 2026\nRent: $900\nRent: $950 (subject to change)", "rent", 900, 950),
]
CORRECTIONS = [
    ("| Item | Detail |\n|---|---|\n| Fee | $84 |\n| Fee (corrected) | $74 |", "fee", 84, 74),
    (said("Ship it to Berlin.", "Actually, use Hamburg instead."), "city", "Berlin", "Hamburg"),
    ("2026-01-01T10:00Z created seats=4\n2026-01-02T10:00Z seats changed from 4 to 6", "seats", 4, 6),
    ("Total: $100\nCorrection: the total is $120.", "total", 100, 120),
    ("Total: $100\nUpdated total: $120", "total", 100, 120),
    ("The rent is $900. The rent was updated to $950.", "rent", 900, 950),
    ("The rent is $900. Sorry, my mistake. The rent is $950.", "rent", 900, 950),
    ("The rent is $900, later corrected to $950.", "rent", 900, 950),
    ("rent: 950  # changed from 900", "rent", 900, 950),
    (said("My order number is A-1001.", "Actually, use A-1002 instead."), "order_number", "A-1001", "A-1002"),
    (
        said("My email is ana@one.test", "Sorry, I meant ana@two.test"),
        "email",
        "ana@one.test",
        "ana@two.test",
    ),
    (said("The city is Porto.", "Actually, make it Braga."), "city", "Porto", "Braga"),
    (said("Quantity: 12", "Correction: 15, not 12."), "quantity", 12, 15),
    (
        said("The due date is 3 March 2026.", "Please change the due date to 10 March 2026."),
        "due_date",
        "2026-03-03",
        "2026-03-10",
    ),
    ("2026-01-05 09:00 created seats=40\n2026-01-05 10:00 updated seats=45", "seats", 40, 45),
    ("2026-01-05 10:00 seats set to 45\n2026-01-05 09:00 seats set to 40", "seats", 40, 45),
    ('[{"event": "created", "seats": 40}, {"event": "updated", "seats": 45}]', "seats", 40, 45),
    ('{"seats": 40, "correction": {"seats": 45}}', "seats", 40, 45),
    ('{"seats": 45, "changes": [{"field": "seats", "old": 40, "new": 45}]}', "seats", 40, 45),
]
UNDISPUTED = [
    ("Date: 2026-01-01\nUpdated date: 2026-02-01", "date", "2026-01-01"),
    ("Name: Ann Lee\nAge: 30\n\nName: Bo Chan\nAge: 41", "age", 30),
    ("Item: Tea\nPrice: $4\n\nItem: Jam\nPrice: $6 (reduced)", "price", 4),
    (said("The rent is $900.", "Actually, make it 3."), "rent", 900),
    (said("I am Ann, and I need a hotel in Porto.", "Actually, make it Braga."), "guest_name", "Ann"),
    ("Total: $1,200.00\nTotal: 1200 USD", "total", 1200),
    ("Due date: 3 March 2026\nDue date: 2026-03-03", "due_date", "2026-03-03"),
    ("Vendor: Brindle Supply\nVendor: Brindle Supply Ltd", "vendor", "Brindle Supply Ltd"),
    ("Weight: 5 kg\nWeight: 11 lb", "weight_kg", 5),
    ("Total: 100.00\nTax: 6.00\nTotal: 106.00", "total", 106),
    ("| item | price |\n|---|---|\n| Tea | 4 |\n| Jam | 6 |", "price", 4),
    ('[{"name": "Tea", "price": 4}, {"name": "Jam", "price": 6}]', "price", 4),
    ("billing:\n  city: Porto\nshipping:\n  city: Braga", "city", "Porto"),
    ("Old price: $60\nPrice: $48", "price", 48),
    (said("The rent is $900 and the deposit is $500.", "Actually, make it $600."), "rent", 900),
    (said("The rent is $900.", "Actually, the deposit is $600."), "rent", 900),
    ("The rent is $900. The rent may be increased to $950.", "rent", 900),
    ("The rent is $900. If you keep a pet, the rent is increased to $950.", "rent", 900),
    ("The rent is $900. The tenant asked to change the rent to $850, which was refused.", "rent", 900),
    (
        "Marlow Print Works\nInvoice number: MP-20931\nInvoice date: 3 March 2025\n",
        "invoice_number",
        "MP-20931",
    ),
    ("Order number: 88213\nOrder date: 3 March 2025\nOrder total: 45.00", "order_number", "88213"),
    ("Order: 88213\nOrder date: 3 March 2025\nOrder amount: 12", "order", 88213),
    ("Account: Everyday Saver\nAccount holder: Mia Tan\nAccount type: Savings", "account", "Everyday Saver"),
    ("Payment amount: 45.00\nPayment number: 3", "payment_amount", 45),
    ("Policy number: P-1234\nPolicy date: 2025-03-03", "policy_number", "P-1234"),
    ("Invoice number: MP-1\nInvoice: 3 March 2025", "invoice_number", "MP-1"),
    ("Invoice number: MP-1\nThe invoice is 30 days overdue", "invoice_number", "MP-1"),
]


@pytest.mark.parametrize(("source", "name", "one", "other"), CONFLICTS, ids=short_id)
def test_a_conflict_quotes_both_values_and_destroys_neither(source, name, one, other):
    for value in (one, other):
        field = entry(source, name, value)
        assert (field.verdict, field.state, field.action) == ("doubtful", "conflict", "flagged")
        assert len({each.quote for each in field.evidence}) == 2
    null = entry(source, name, None, like=one)
    assert (null.verdict, null.state) == ("abstained", "conflict")


@pytest.mark.parametrize(("source", "name", "old", "new"), CORRECTIONS, ids=short_id)
def test_a_correction_stands(source, name, old, new):
    assert entry(source, name, new).verdict == "supported"
    assert entry(source, name, old).action == "nullified"


@pytest.mark.parametrize(("source", "name", "value"), UNDISPUTED, ids=short_id)
def test_look_alikes_are_no_conflict(source, name, value):
    assert entry(source, name, value).verdict == "supported"


def test_a_list_takes_several_values():
    report = guard.check(
        "Email: a@one.test\nEmail: b@one.test", {"email": ["a@one.test", "b@one.test"]}
    ).report
    assert report.outcome == "clean"


LOOKED_UP = [
    {"role": "user", "content": "I am sure that I have 500 on my account."},
    {"role": "assistant", "tool_calls": [{"id": "c1", "function": {"name": "ledger"}}]},
    {"role": "tool", "tool_call_id": "c1", "content": '{"balance": 320}'},
    {"role": "user", "content": "Correction: my balance is 500."},
]
TAGGED = said(
    '<document name="ledger">Balance: 320</document>\n<document name="letter">Balance: 500</document>'
)


@pytest.mark.parametrize(
    ("source", "ranking"),
    [(LOOKED_UP, ["ledger", "user"]), (LOOKED_UP[:3], ["tool", "user"]), (TAGGED, ["Ledger"])],
)
def test_the_higher_origin_wins(source, ranking):
    policy = Policy(source={"authority": ranking})
    lower, higher = (entry(source, "balance", value, policy) for value in (500, 320))
    assert (lower.verdict, lower.reason, lower.action) == ("unsupported", "outranked", "nullified")
    assert (lower.candidate.quote, lower.candidate.name) == ("320", "ledger")
    assert (higher.verdict, higher.state) == ("supported", "known")


def test_a_lower_origin_stands_where_nothing_disputes_it():
    source = [*LOOKED_UP, *said("My phone is 020 7946 0018.")]
    policy = Policy(source={"authority": ["ledger", "user"]})
    assert entry(source, "phone", "020 7946 0018", policy).verdict == "supported"


def test_evidence_names_its_document():
    evidence = entry(TAGGED, "balance", 320).evidence
    assert [each.name for each in evidence] == ["ledger", "letter"]
    assert all(TAGGED[0]["content"][each.start : each.end] == each.quote for each in evidence)
