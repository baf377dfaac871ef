# Model-written and model-labelled.
schema:
  ticket: string
  screen_replaced: boolean
  water_damage: boolean
  battery_replaced: boolean
  under_warranty: boolean
  data_backed_up: boolean
  payment_method: [cash, card, voucher]
sources:
  prose: |
    On ticket R-9031 we replaced the screen and found no water damage. A battery replacement is scheduled for Friday.
    The phone is not under warranty, and the customer paid by card.
  json: |
    {"ticket": "R-9031", "screen": "replaced", "waterDamage": false, "batteryReplacement": "scheduled",
     "underWarranty": false, "payment": {"method": "card"}}
  yaml: |
    ticket: R-9031
    screen: replaced
    water_damage: none
    battery_replacement: scheduled for Friday
    warranty: no
    payment_method: card
  table: |
    | Ticket | Screen | Water damage | Battery replacement | Warranty | Payment method |
    |---|---|---|---|---|---|
    | R-9031 | Replaced | No | Scheduled | No | Card |
  log: |
    09:14 ticket R-9031 created, not under warranty
    09:50 opened phone, no water damage
    10:25 screen replaced
    10:30 battery replacement scheduled for Friday
    12:02 payment taken by card
claims:
  - {field: ticket, value: R-9031, truth: stated}
  - {field: screen_replaced, value: true, truth: stated}
  - {field: water_damage, value: false, truth: stated}
  - {field: water_damage, value: true, truth: contradicted}
  - {field: battery_replaced, value: true, truth: open}
  - {field: under_warranty, value: false, truth: stated}
  - {field: data_backed_up, value: false, truth: open}
  - {field: payment_method, value: cash, truth: contradicted}
