# Model-written and model-labelled.
schema:
  booking_reference: string
  breakfast_included: boolean
  refundable: boolean
  late_checkout_confirmed: boolean
  parking_included: boolean
  room_type: [single, double, suite]
  total_price: number
sources:
  prose: |
    Booking HQ55LM is for a double room at a total of €412, breakfast included. The rate is non-refundable.
    The guest has asked for a late checkout.
  json: |
    {
      "ref": "HQ55LM",
      "room": "Double",
      "total": {
        "amount": 412,
        "currency": "EUR"
      },
      "includes": [
        "breakfast"
      ],
      "isRefundable": false,
      "requests": [
        "late checkout"
      ]
    }
  yaml: |
    booking: HQ55LM
    room: double
    total: EUR 412
    breakfast: included
    rate: non-refundable
    late_checkout: requested
  table: |
    Booking    Room     Total   Breakfast   Refundable   Late checkout
    HQ55LM     Double   €412    Included    No           Requested
  log: |
    18:02 booking HQ55LM created for a double room
    18:02 non-refundable rate selected
    18:03 breakfast included in stay
    18:04 total set to €412
    18:20 guest requested late checkout
claims:
  - {field: booking_reference, value: HQ55LM, truth: stated}
  - {field: breakfast_included, value: true, truth: stated}
  - {field: refundable, value: true, truth: contradicted}
  - {field: refundable, value: false, truth: stated}
  - {field: late_checkout_confirmed, value: true, truth: open}
  - {field: parking_included, value: false, truth: open}
  - {field: room_type, value: suite, truth: contradicted}
  - {field: total_price, value: 412, truth: stated}
