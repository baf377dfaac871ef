# Decoys that the words round a value give away.
- source: |
    # Brindle Electric Kettle

    Was $64.00
    Now $48.50

    Boils 1.7 litres in four minutes. In stock.
  field: price
  right: [48.5]
  wrong: [64]
- source: |
    # Brindle Electric Kettle

    $48.50 (was $64.00)

    Boils 1.7 litres in four minutes. In stock.
  field: price
  right: [48.5]
  wrong: [64]
- source: |
    # Brindle Electric Kettle

    List price: $64.00
    Price: $48.50

    Boils 1.7 litres in four minutes. In stock.
  field: price
  right: [48.5]
  wrong: [64]
- source: |
    # Brindle Electric Kettle

    Now only $48.50, down from $64.00.

    Boils 1.7 litres in four minutes. In stock.
  field: price
  right: [48.5]
  wrong: [64]
- source: |
    # Brindle Electric Kettle

    Price: $48.50
    RRP: $64.00

    Boils 1.7 litres in four minutes. In stock.
  field: price
  right: [48.5]
  wrong: [64]
- source: |
    # Brindle Electric Kettle

    $48.50

    Free shipping on orders over $64.00

    Boils 1.7 litres in four minutes. In stock.
  field: price
  right: [48.5]
  wrong: [64]
- source: |
    # Brindle Electric Kettle

    ~~$64.00~~ $48.50

    Boils 1.7 litres in four minutes. In stock.
  field: price
  right: [48.5]
  wrong: [64]
- source: |
    # Brindle Electric Kettle

    **$48.50** ~~$64.00~~

    Boils 1.7 litres in four minutes. In stock.
  field: price
  right: [48.5]
  wrong: [64]
- source: <html><body><h1>Brindle Electric Kettle</h1><p><del>$64.00</del> <ins>$48.50</ins></p><p>In stock.</p></body></html>
  field: price
  right: [48.5]
  wrong: [64]
- source: <html><body><h1>Brindle Electric Kettle</h1><p><s>$64.00</s> $48.50</p><p>In stock.</p></body></html>
  field: price
  right: [48.5]
  wrong: [64]
- source: '<html><body><h1>Brindle Electric Kettle</h1><p><span style="text-decoration: line-through">$64.00</span> <span>$48.50</span></p><p>In stock.</p></body></html>'
  field: price
  right: [48.5]
  wrong: [64]
- source: <html><body><h1>Brindle Electric Kettle</h1><p><span class="old-price">$64.00</span> <span class="price">$48.50</span></p><p>In stock.</p></body></html>
  field: price
  right: [48.5]
  wrong: [64]
- source: |
    # Brindle Electric Kettle

    Was $64.00
    Now $48.50

    Boils 1.7 litres in four minutes. In stock.
  field: original_price
  right: [64]
  wrong: [48.5]
- source: &text1 |
    # How to store apples through the winter

    Written by Noor Haddad
    Fact-checked by Colin Ashby
    Photographs by Greta Lindqvist

    Published: 4 October 2024
    Updated: 19 January 2025

    Late varieties keep for months if they are cool, dark and not touching.
  field: author
  right: [Noor Haddad]
  wrong: [Colin Ashby]
- source: *text1
  field: author
  right: [Noor Haddad]
  wrong: [Greta Lindqvist]
- source: *text1
  field: fact_checker
  right: [Colin Ashby]
  wrong: [Noor Haddad]
- source: *text1
  field: published_date
  right: ['2024-10-04']
  wrong: ['2025-01-19']
- source: *text1
  field: updated_date
  right: ['2025-01-19']
  wrong: ['2024-10-04']
- source: &text2 |
    Why the river turned green

    By Noor Haddad | Reviewed by Colin Ashby
    Published on March 4, 2025. Last updated on June 11, 2025.

    Warm weather and slow water let the algae spread for miles.
  field: author
  right: [Noor Haddad]
  wrong: [Colin Ashby]
- source: *text2
  field: publication_date
  right: ['2025-03-04']
  wrong: ['2025-06-11']
- source: &text3 |
    MILLBROOK GROCERY
    14/02/2025 17:42

    Oat milk            3.40
    Sourdough loaf      5.25
    Coffee beans       12.90

    SUBTOTAL           21.55
    TAX                 1.72
    TOTAL              23.27
    CASH               30.00
    CHANGE              6.73
  field: total
  right: [23.27]
  wrong: [30]
- source: *text3
  field: total
  right: [23.27]
  wrong: [21.55]
- source: *text3
  field: total
  right: [23.27]
  wrong: [6.73]
- source: *text3
  field: tax
  right: [1.72]
  wrong: [6.73]
- source: &text4 |
    # Leek and potato soup

    Prep time: 15 minutes
    Cook time: 35 minutes
    Total time: 50 minutes
    Serves 4

    Soften the leeks in butter, add the potatoes and stock, and simmer until tender.
  field: prep_time_minutes
  right: [15]
  wrong: [35]
- source: *text4
  field: prep_time_minutes
  right: [15]
  wrong: [50]
- source: *text4
  field: cook_time
  right: [35 minutes]
  wrong: [15 minutes]
- source: |
    Senior Data Engineer

    Posted: 6 May 2025
    Application deadline: 30 May 2025
    Start date: 1 September 2025
  field: application_deadline
  right: ['2025-05-30']
  wrong: ['2025-09-01']
- source: |
    Rechnung 2025-114

    Zwischensumme: 200,00 €
    MwSt. 19 %: 38,00 €
    Gesamtbetrag: 238,00 €
  field: total
  right: [238]
  wrong: [200]
- source: &text5 |
    Tern Design Studio

    Invoice number
    INV-20418

    Purchase order
    PO-77310

    Invoice date
    3 March 2025

    Due date
    2 April 2025
  field: invoice_number
  right: [INV-20418]
  wrong: [PO-77310]
- source: *text5
  field: due_date
  right: ['2025-04-02']
  wrong: ['2025-03-03']
- source: *text5
  field: invoice_date
  right: ['2025-03-03']
  wrong: ['2025-04-02']
- source: |
    Plum crumble

    Prep Time:
    20 mins
    Cook Time:
    45 mins
    Servings:
    6
  field: prep_time_minutes
  right: [20]
  wrong: [45]
- source: |
    Plum crumble

    Prep Time:
    20 mins
    Cook Time:
    45 mins
    Servings:
    6
  field: cook_time_minutes
  right: [45]
  wrong: [20]
- source: |
    Soup   8.50
    Bread  3.20

    SUBTOTAL  11.70
    TAX  0.94
    TOTAL  12.64
    CASH  12.64
  field: total
  right: [12.64]
  wrong: [11.7]
- source: The flat is let at $1,540 a month with a $900 security deposit.
  field: monthly_rent
  beside: {deposit: null}
  right: [1540]
  wrong: [900]
- source: |-
    # Leek soup

    ## Related recipes
    - Pea soup, serves 3
    - Stew, serves 6
  field: servings
  wrong: [3]
- source: |-
    state: moving
    eta: 2026-02-11
  field: delivered_on
  wrong: ['2026-02-11']
- source: |-
    # A walk
    We set out at dawn.
    23 comments
  field: likes
  beside: {comments: null}
  wrong: [23]
- source: I am going to Porto.
  field: origin_city
  beside: {destination_city: null}
  wrong: [Porto]
- source: |
    Invoice 2291
    Invoice date: 3 March 2025
  field: due_date
  beside: {invoice_date: '2025-03-03'}
  wrong: ['2025-03-03']
- source: |
    # Flatbread

    Cook time: 12 minutes
  field: prep_time_minutes
  beside: {cook_time_minutes: 12}
  wrong: [12]
- source: |
    # Alder Desk Lamp

    Price: $72.00

    In stock.
  field: shipping_cost
  beside: {price: 72}
  wrong: [72]
