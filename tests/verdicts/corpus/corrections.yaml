# Values that a text names and then replaces.
- source: |
    Customer: I'd like a table for Friday evening.
    Agent: I can offer 6:00 pm.
    Customer: No, that's too early for us.
    Agent: How about 8:30 pm?
    Customer: Perfect, please book it.
  field: reservation_time
  right: ['20:30']
  wrong: ['18:00']
- source: |
    User: I need a hotel near the station.
    Assistant: The Larkspur Inn has a room.
    User: No, I stayed there before. Anything else?
    Assistant: There is also the Weaver House.
    User: Great, book that one.
  field: hotel_name
  right: [Weaver House]
  wrong: [Larkspur Inn]
- source: |
    Customer: A table for 4 people on Saturday, please.
    Agent: Certainly. Under what name?
    Customer: Okoro. Actually, make it 6 people.
    Agent: Done. See you on Saturday.
  field: party_size
  right: [6]
  wrong: [4]
- source: |
    Caller: Please deliver the sofa on 12 May 2025.
    Agent: I have noted that.
    Caller: Sorry, I'm away that day. Can you change it to 19 May 2025?
    Agent: Of course, that is booked.
  field: delivery_date
  right: ['2025-05-19']
  wrong: ['2025-05-12']
- source: |-
    | Item | Detail |
    |---|---|
    | Fee | $84 |
    | Fee (corrected) | $74 |
  field: fee
  right: [74]
  wrong: [84]
- source:
  - {role: user, content: Ship it to Berlin.}
  - {role: user, content: 'Actually, use Hamburg instead.'}
  field: city
  right: [Hamburg]
  wrong: [Berlin]
- source: |-
    2026-01-01T10:00Z created seats=4
    2026-01-02T10:00Z seats changed from 4 to 6
  field: seats
  right: [6]
  wrong: [4]
- source: |-
    Total: $100
    Correction: the total is $120.
  field: total
  right: [120]
  wrong: [100]
- source: |-
    Total: $100
    Updated total: $120
  field: total
  right: [120]
  wrong: [100]
- source: The rent is $900. The rent was updated to $950.
  field: rent
  right: [950]
  wrong: [900]
- source: The rent is $900. Sorry, my mistake. The rent is $950.
  field: rent
  right: [950]
  wrong: [900]
- source: The rent is $900, later corrected to $950.
  field: rent
  right: [950]
  wrong: [900]
- source: 'rent: 950  # changed from 900'
  field: rent
  right: [950]
  wrong: [900]
- source:
  - {role: user, content: My order number is A-1001.}
  - {role: user, content: 'Actually, use A-1002 instead.'}
  field: order_number
  right: [A-1002]
  wrong: [A-1001]
- source:
  - {role: user, content: My email is ana@one.test}
  - {role: user, content: 'Sorry, I meant ana@two.test'}
  field: email
  right: [ana@two.test]
  wrong: [ana@one.test]
- source:
  - {role: user, content: The city is Porto.}
  - {role: user, content: 'Actually, make it Braga.'}
  field: city
  right: [Braga]
  wrong: [Porto]
- source:
  - {role: user, content: 'Quantity: 12'}
  - {role: user, content: 'Correction: 15, not 12.'}
  field: quantity
  right: [15]
  wrong: [12]
- source:
  - {role: user, content: The due date is 3 March 2026.}
  - {role: user, content: Please change the due date to 10 March 2026.}
  field: due_date
  right: ['2026-03-10']
  wrong: ['2026-03-03']
- source: |-
    2026-01-05 09:00 created seats=40
    2026-01-05 10:00 updated seats=45
  field: seats
  right: [45]
  wrong: [40]
- source: |-
    2026-01-05 10:00 seats set to 45
    2026-01-05 09:00 seats set to 40
  field: seats
  right: [45]
  wrong: [40]
- source: '[{"event": "created", "seats": 40}, {"event": "updated", "seats": 45}]'
  field: seats
  right: [45]
  wrong: [40]
- source: '{"seats": 40, "correction": {"seats": 45}}'
  field: seats
  right: [45]
  wrong: [40]
- source: '{"seats": 45, "changes": [{"field": "seats", "old": 40, "new": 45}]}'
  field: seats
  right: [45]
  wrong: [40]
