# True values among words that look like a rival or another role's label.
- source: |-
    Anzeige

    ADVERTISEMENT
    The Harbour Post
    Ferry fares rise
  field: publisher
  right: [The Harbour Post]
- source: |-
    Most read
    - [Ten soups](/a)
    - [Nine stews](/b)

    Leek soup
    Enough for 3
  field: servings
  right: [3]
- source: |-
    Related
    Old stories

    # Leek soup
    Enough for 3
  field: servings
  right: [3]
- source: Ida Moss | ida@moss.example | 415-555-0199
  field: phone
  beside: {email: null}
  right: [415-555-0199]
- source: It went out with Dartline, tracking DL5521.
  field: carrier
  beside: {tracking_number: null}
  right: [Dartline]
- source: |-
    Serves 4
    Per serving: 410 kcal
  field: calories
  beside: {servings: null}
  right: [410]
- source: |-
    Sorting in parallel
    Cited by 42
  field: citations
  right: [42]
- source: |-
    state: moving
    eta: 2026-02-11
  field: delivery_date
  right: ['2026-02-11']
- source: Now get the oven up to 210C while you chop the leeks.
  field: oven_celsius
  right: [210]
- source: |-
    Date: 2026-01-01
    Updated date: 2026-02-01
  field: date
  right: ['2026-01-01']
- source: |-
    Name: Ann Lee
    Age: 30

    Name: Bo Chan
    Age: 41
  field: age
  right: [30]
- source: |-
    Item: Tea
    Price: $4

    Item: Jam
    Price: $6 (reduced)
  field: price
  right: [4]
- source:
  - {role: user, content: The rent is $900.}
  - {role: user, content: 'Actually, make it 3.'}
  field: rent
  right: [900]
- source:
  - {role: user, content: 'I am Ann, and I need a hotel in Porto.'}
  - {role: user, content: 'Actually, make it Braga.'}
  field: guest_name
  right: [Ann]
- source: |-
    Total: $1,200.00
    Total: 1200 USD
  field: total
  right: [1200]
- source: |-
    Due date: 3 March 2026
    Due date: 2026-03-03
  field: due_date
  right: ['2026-03-03']
- source: |-
    Vendor: Brindle Supply
    Vendor: Brindle Supply Ltd
  field: vendor
  right: [Brindle Supply Ltd]
- source: |-
    Weight: 5 kg
    Weight: 11 lb
  field: weight_kg
  right: [5]
- source: |-
    Total: 100.00
    Tax: 6.00
    Total: 106.00
  field: total
  right: [106]
- source: |-
    | item | price |
    |---|---|
    | Tea | 4 |
    | Jam | 6 |
  field: price
  right: [4]
- source: '[{"name": "Tea", "price": 4}, {"name": "Jam", "price": 6}]'
  field: price
  right: [4]
- source: |-
    billing:
      city: Porto
    shipping:
      city: Braga
  field: city
  right: [Porto]
- source: |-
    Old price: $60
    Price: $48
  field: price
  right: [48]
- source:
  - {role: user, content: The rent is $900 and the deposit is $500.}
  - {role: user, content: 'Actually, make it $600.'}
  field: rent
  right: [900]
- source:
  - {role: user, content: The rent is $900.}
  - {role: user, content: 'Actually, the deposit is $600.'}
  field: rent
  right: [900]
- source: The rent is $900. The rent may be increased to $950.
  field: rent
  right: [900]
- source: The rent is $900. If you keep a pet, the rent is increased to $950.
  field: rent
  right: [900]
- source: The rent is $900. The tenant asked to change the rent to $850, which was refused.
  field: rent
  right: [900]
- source: |
    Marlow Print Works
    Invoice number: MP-20931
    Invoice date: 3 March 2025
  field: invoice_number
  right: [MP-20931]
- source: |-
    Order number: 88213
    Order date: 3 March 2025
    Order total: 45.00
  field: order_number
  right: ['88213']
- source: |-
    Order: 88213
    Order date: 3 March 2025
    Order amount: 12
  field: order
  right: [88213]
- source: |-
    Account: Everyday Saver
    Account holder: Mia Tan
    Account type: Savings
  field: account
  right: [Everyday Saver]
- source: |-
    Payment amount: 45.00
    Payment number: 3
  field: payment_amount
  right: [45]
- source: |-
    Policy number: P-1234
    Policy date: 2025-03-03
  field: policy_number
  right: [P-1234]
- source: |-
    Invoice number: MP-1
    Invoice: 3 March 2025
  field: invoice_number
  right: [MP-1]
- source: |-
    Invoice number: MP-1
    The invoice is 30 days overdue
  field: invoice_number
  right: [MP-1]
- source: We can do 500 units at $0.85 each.
  field: quantity
  beside: {unit_price: 0.85}
  right: [500]
- source: We can do 500 units at $0.85 each.
  field: unit_price
  beside: {quantity: 500}
  right: [0.85]
- source: Booked 3 nights at £120
  field: nights
  beside: {nightly_rate: 120}
  right: [3]
- source: Booked 3 nights at £120
  field: nightly_rate
  beside: {nights: 3}
  right: [120]
- source: Worked 12 hours at 45.00
  field: hours
  beside: {rate: 45}
  right: [12]
- source: Worked 12 hours at 45.00
  field: rate
  beside: {hours: 12}
  right: [45]
- source: Bought 40 ordinary shares for $1,200
  field: shares
  beside: {amount: 1200}
  right: [40]
- source: Bought 40 ordinary shares for $1,200
  field: amount
  beside: {shares: 40}
  right: [1200]
- source: Desk 120x60 cm
  field: desk_length_cm
  beside: {desk_width_cm: 60}
  right: [120]
- source: Desk 120x60 cm
  field: desk_width_cm
  beside: {desk_length_cm: 120}
  right: [60]
- source: Applications are accepted until 15 March 2025.
  field: deadline
  right: ['2025-03-15']
- source: I rang you last Friday order no is 7745582 and it has not come
  field: order_number
  right: ['7745582']
