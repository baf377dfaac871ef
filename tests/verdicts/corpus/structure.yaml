# Decoys that a table, a key, metadata or a section gives away.
- source: &text1 |
    | Order | Order date | Delivery date | Shipping | Total |
    |---|---|---|---|---|
    | A-5521 | 2025-04-07 | 2025-04-15 | $6.95 | $84.20 |
  field: total
  right: [84.2]
  wrong: [6.95]
- source: *text1
  field: delivery_date
  right: ['2025-04-15']
  wrong: ['2025-04-07']
- source: &text2 |
    <table>
    <tr><th>Order</th><th>Order date</th><th>Delivery date</th><th>Shipping</th><th>Total</th></tr>
    <tr><td>A-5521</td><td>2025-04-07</td><td>2025-04-15</td><td>$6.95</td><td>$84.20</td></tr>
    </table>
  field: total
  right: [84.2]
  wrong: [6.95]
- source: *text2
  field: delivery_date
  right: ['2025-04-15']
  wrong: ['2025-04-07']
- source: |
    order,order_date,delivery_date,shipping,total
    A-5521,2025-04-07,2025-04-15,6.95,84.20
  field: total
  right: [84.2]
  wrong: [6.95]
- source: |
    order,order_date,delivery_date,shipping,total
    A-5521,2025-04-07,2025-04-15,6.95,84.20
  field: delivery_date
  right: ['2025-04-15']
  wrong: ['2025-04-07']
- source: &text3 |
    Order     Order date    Delivery date    Shipping    Total
    A-5521    2025-04-07    2025-04-15       $6.95       $84.20
  field: total
  right: [84.2]
  wrong: [6.95]
- source: *text3
  field: delivery_date
  right: ['2025-04-15']
  wrong: ['2025-04-07']
- source: &text4 |
    | Order | A-5521 |
    |---|---|
    | Order date | 2025-04-07 |
    | Delivery date | 2025-04-15 |
    | Shipping | $6.95 |
    | Total | $84.20 |
  field: total
  right: [84.2]
  wrong: [6.95]
- source: *text4
  field: delivery_date
  right: ['2025-04-15']
  wrong: ['2025-04-07']
- source: &text5 |-
    {"id": "A-5521", "orderDate": "2025-04-07", "deliveryDate": "2025-04-15",
     "shipping": 6.95, "total": 84.2}
  field: total
  right: [84.2]
  wrong: [6.95]
- source: *text5
  field: delivery_date
  right: ['2025-04-15']
  wrong: ['2025-04-07']
- source: |
    id: A-5521
    order_date: 2025-04-07
    delivery_date: 2025-04-15
    shipping: 6.95
    total: 84.20
  field: total
  right: [84.2]
  wrong: [6.95]
- source: |
    id: A-5521
    order_date: 2025-04-07
    delivery_date: 2025-04-15
    shipping: 6.95
    total: 84.20
  field: delivery_date
  right: ['2025-04-15']
  wrong: ['2025-04-07']
- source: &text6 |
    <?xml version="1.0"?>
    <order id="A-5521">
      <orderDate>2025-04-07</orderDate>
      <deliveryDate>2025-04-15</deliveryDate>
      <shipping>6.95</shipping>
      <total>84.20</total>
    </order>
  field: total
  right: [84.2]
  wrong: [6.95]
- source: *text6
  field: delivery_date
  right: ['2025-04-15']
  wrong: ['2025-04-07']
- source: &text7 |
    {"title": "Login fails after a password reset",
     "reporter": {"name": "Imani Okoro", "email": "imani@example.org"},
     "assignee": {"name": "Pavel Dvorak", "email": "pavel@example.org"}}
  field: assignee
  right: [Pavel Dvorak]
  wrong: [Imani Okoro]
- source: *text7
  field: reporter_email
  right: [imani@example.org]
  wrong: [pavel@example.org]
- source: &text8 |
    <html><head><title>The last ferry</title>
    <script type="application/ld+json">
    {"@context": "https://schema.org", "@type": "NewsArticle", "headline": "The last ferry",
     "datePublished": "2024-11-02", "dateModified": "2025-02-17",
     "author": {"@type": "Person", "name": "Noor Haddad"},
     "editor": {"@type": "Person", "name": "Colin Ashby"}}
    </script></head>
    <body><h1>The last ferry</h1><p>The crossing closes when the bridge opens.</p></body></html>
  field: author
  right: [Noor Haddad]
  wrong: [Colin Ashby]
- source: *text8
  field: published_date
  right: ['2024-11-02']
  wrong: ['2025-02-17']
- source: &text9 |
    <html><head><title>The last ferry</title>
    <meta name="author" content="Noor Haddad">
    <meta property="og:site_name" content="Estuary Post">
    <meta property="article:published_time" content="2024-11-02T08:00:00Z">
    <meta property="article:modified_time" content="2025-02-17T14:30:00Z">
    </head><body><h1>The last ferry</h1><p>The crossing closes when the bridge opens.</p></body></html>
  field: published_date
  right: ['2024-11-02']
  wrong: ['2025-02-17']
- source: *text9
  field: author
  right: [Noor Haddad]
  wrong: [Estuary Post]
- source: &text10 |
    # Alder Desk Lamp

    Price: $72.00
    SKU: AL-3310

    A steel lamp with a weighted base.

    ## Related products

    ### Alder Floor Lamp

    Price: $139.00
    SKU: AL-4420
  field: price
  right: [72]
  wrong: [139]
- source: *text10
  field: sku
  right: [AL-3310]
  wrong: [AL-4420]
- source: |
    <html><body><main><h1>Alder Desk Lamp</h1><p>$72.00</p><p>A steel lamp.</p></main>
    <section><h2>Customers also bought</h2>
    <ul><li>Linen shade $19.00</li><li>Spare bulb $6.50</li></ul></section></body></html>
  field: price
  right: [72]
  wrong: [19]
- source: &text11 |
    # Repairing a dry stone wall

    By Noor Haddad
    12 August 2024

    Strip the wall back to sound stone before you rebuild.

    ## Comments

    Posted by Tom Rennick on 3 September 2024

    Thanks, this saved my garden wall.
  field: author
  right: [Noor Haddad]
  wrong: [Tom Rennick]
- source: *text11
  field: published_date
  right: ['2024-08-12']
  wrong: ['2024-09-03']
