"""Decoys that a table, a key, metadata or a section gives away."""

import pytest

from tests.checks.pairs import assert_told_apart, short_id

MARKDOWN = """| Order | Order date | Delivery date | Shipping | Total |
|---|---|---|---|---|
| A-5521 | 2025-04-07 | 2025-04-15 | $6.95 | $84.20 |
"""
HTML = """<table>
<tr><th>Order</th><th>Order date</th><th>Delivery date</th><th>Shipping</th><th>Total</th></tr>
<tr><td>A-5521</td><td>2025-04-07</td><td>2025-04-15</td><td>$6.95</td><td>$84.20</td></tr>
</table>
"""
CSV = "order,order_date,delivery_date,shipping,total\nA-5521,2025-04-07,2025-04-15,6.95,84.20\n"
ALIGNED = """Order     Order date    Delivery date    Shipping    Total
A-5521    2025-04-07    2025-04-15       $6.95       $84.20
"""
ROW_HEADS = """| Order | A-5521 |
|---|---|
| Order date | 2025-04-07 |
| Delivery date | 2025-04-15 |
| Shipping | $6.95 |
| Total | $84.20 |
"""
JSON = """{"id": "A-5521", "orderDate": "2025-04-07", "deliveryDate": "2025-04-15",
 "shipping": 6.95, "total": 84.2}"""
YAML = "id: A-5521\norder_date: 2025-04-07\ndelivery_date: 2025-04-15\nshipping: 6.95\ntotal: 84.20\n"
XML = """<?xml version="1.0"?>
<order id="A-5521">
  <orderDate>2025-04-07</orderDate>
  <deliveryDate>2025-04-15</deliveryDate>
  <shipping>6.95</shipping>
  <total>84.20</total>
</order>
"""
ORDERS = {
    "markdown": MARKDOWN,
    "html": HTML,
    "csv": CSV,
    "aligned": ALIGNED,
    "row heads": ROW_HEADS,
    "json": JSON,
    "yaml": YAML,
    "xml": XML,
}
NESTED = """{"title": "Login fails after a password reset",
 "reporter": {"name": "Imani Okoro", "email": "imani@example.org"},
 "assignee": {"name": "Pavel Dvorak", "email": "pavel@example.org"}}
"""
JSON_LD = """<html><head><title>The last ferry</title>
<script type="application/ld+json">
{"@context": "https://schema.org", "@type": "NewsArticle", "headline": "The last ferry",
 "datePublished": "2024-11-02", "dateModified": "2025-02-17",
 "author": {"@type": "Person", "name": "Noor Haddad"},
 "editor": {"@type": "Person", "name": "Colin Ashby"}}
</script></head>
<body><h1>The last ferry</h1><p>The crossing closes when the bridge opens.</p></body></html>
"""
META = """<html><head><title>The last ferry</title>
<meta name="author" content="Noor Haddad">
<meta property="og:site_name" content="Estuary Post">
<meta property="article:published_time" content="2024-11-02T08:00:00Z">
<meta property="article:modified_time" content="2025-02-17T14:30:00Z">
</head><body><h1>The last ferry</h1><p>The crossing closes when the bridge opens.</p></body></html>
"""
RELATED = """# Alder Desk Lamp

Price: $72.00
SKU: AL-3310

A steel lamp with a weighted base.

## Related products

### Alder Floor Lamp

Price: $139.00
SKU: AL-4420
"""
ALSO_BOUGHT = """<html><body><main><h1>Alder Desk Lamp</h1><p>$72.00</p><p>A steel lamp.</p></main>
<section><h2>Customers also bought</h2>
<ul><li>Linen shade $19.00</li><li>Spare bulb $6.50</li></ul></section></body></html>
"""
COMMENTS = """# Repairing a dry stone wall

By Noor Haddad
12 August 2024

Strip the wall back to sound stone before you rebuild.

## Comments

Posted by Tom Rennick on 3 September 2024

Thanks, this saved my garden wall.
"""


@pytest.mark.parametrize("form", ORDERS)
@pytest.mark.parametrize(
    ("name", "true", "decoy"), [("total", 84.2, 6.95), ("delivery_date", "2025-04-15", "2025-04-07")]
)
def test_headers_and_keys_name_a_value(form, name, true, decoy):
    assert_told_apart(ORDERS[form], name, true, decoy)


@pytest.mark.parametrize(
    ("source", "name", "true", "decoy"),
    [
        (NESTED, "assignee", "Pavel Dvorak", "Imani Okoro"),
        (NESTED, "reporter_email", "imani@example.org", "pavel@example.org"),
        (JSON_LD, "author", "Noor Haddad", "Colin Ashby"),
        (JSON_LD, "published_date", "2024-11-02", "2025-02-17"),
        (META, "published_date", "2024-11-02", "2025-02-17"),
        (META, "author", "Noor Haddad", "Estuary Post"),
    ],
    ids=short_id,
)
def test_parent_keys_and_metadata_name_a_value(source, name, true, decoy):
    assert_told_apart(source, name, true, decoy)


@pytest.mark.parametrize(
    ("source", "name", "true", "decoy"),
    [
        (RELATED, "price", 72, 139),
        (RELATED, "sku", "AL-3310", "AL-4420"),
        (ALSO_BOUGHT, "price", 72, 19),
        (COMMENTS, "author", "Noor Haddad", "Tom Rennick"),
        (COMMENTS, "published_date", "2024-08-12", "2024-09-03"),
    ],
    ids=short_id,
)
def test_another_section_holds_another_things_values(source, name, true, decoy):
    assert_told_apart(source, name, true, decoy)
