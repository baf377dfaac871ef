# Two values for one field, and nothing to choose by.
- source: |-
    Invoice number: 20931
    Invoice ID: 20932
  field: invoice_number
  disputed: ['20931', '20932']
- source:
  - {role: user, content: The rent is $900.}
  - {role: user, content: We moved the boiler and the rent is $950.}
  field: rent
  disputed: [900, 950]
- source: |-
    field,value
    price,40
    price,45
  field: price
  disputed: [40, 45]
- source: The monthly rent is $900. The tenant shall pay a monthly rent of $950.
  field: monthly_rent
  disputed: [900, 950]
- source: |-
    Total: $100.00
    Total: $120.00
  field: total
  disputed: [100, 120]
- source: The invoice total is $100. The reminder says that the total is $120.
  field: total
  disputed: [100, 120]
- source:
  - {role: user, content: The total is $100.}
  - {role: user, content: 'Amount due: $120'}
  field: total
  disputed: [100, 120]
- source:
  - {role: user, content: The invoice is due on 3 March 2026.}
  - {role: user, content: 'Due date: 2026-03-10'}
  field: due_date
  disputed: ['2026-03-03', '2026-03-10']
- source: The vendor is Brindle Supply. The order form says the vendor is Oakum Works.
  field: vendor
  disputed: [Brindle Supply, Oakum Works]
- source: |-
    Email: ana@one.test
    Email: ana@two.test
  field: email
  disputed: [ana@one.test, ana@two.test]
- source:
  - {role: user, content: 'Order number: A-1001'}
  - {role: user, content: My order number is A-1002.}
  field: order_number
  disputed: [A-1001, A-1002]
- source: '[{"source": "crm", "seats": 40}, {"source": "email", "seats": 45}]'
  field: seats
  disputed: [40, 45]
- source: '{"crm": {"seats": 40}, "erp": {"seats": 45}}'
  field: seats
  disputed: [40, 45]
- source: |-
    seats:
      crm: 40
      erp: 45
  field: seats
  disputed: [40, 45]
- source: |-
    | source | seats |
    |---|---|
    | crm | 40 |
    | email | 45 |
  field: seats
  disputed: [40, 45]
- source: |-
    | Field | Value |
    |---|---|
    | Seats | 40 |
    | Seats | 45 |
  field: seats
  disputed: [40, 45]
- source: |-
    2026-01-05 09:00 crm seats=40
    2026-01-05 10:00 erp seats=45
  field: seats
  disputed: [40, 45]
- source: The form gives the rent as $900, while the agent says $950.
  field: rent
  disputed: [900, 950]
- source: |-
    Last updated: 2 May 2026
    Rent: $900
    Rent: $950 (subject to change)
  field: rent
  disputed: [900, 950]
