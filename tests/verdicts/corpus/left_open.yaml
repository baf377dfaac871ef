# Booleans that the text leaves open, or never mentions.
- source: The roof was not inspected because of snow.
  field: roof_damaged
  wrong: [true, false]
- source: 'Mold: not tested'
  field: has_mold
  wrong: [true, false]
- source: There may be mold behind the wall.
  field: has_mold
  wrong: [true, false]
- source: '{"mold": null}'
  field: has_mold
  wrong: [true, false]
- source: |-
    - item: mold
      status: not inspected
  field: has_mold
  wrong: [true, false]
- source: The radon test was not performed.
  field: radon_detected
  wrong: [true, false]
- source: The permit is under review.
  field: permit_issued
  wrong: [true, false]
- source: |-
    delivery:
      status: scheduled
      day: Monday
  field: delivered
  wrong: [true, false]
- source: Pneumonia cannot be ruled out.
  field: has_pneumonia
  wrong: [true, false]
- source: 'Smoker: ☐ Yes ☐ No'
  field: smoker
  wrong: [true, false]
- source: ☐ Balcony ☐ Garden
  field: has_garden
  wrong: [true, false]
- source: |-
    Tenant: Are pets allowed?
    Agent: I'm not sure.
  field: pets_allowed
  wrong: [true, false]
- source: Payment is pending.
  field: is_paid
  wrong: [true, false]
- source: 'Bearing replacement: recommended'
  field: bearing_replaced
  wrong: [true, false]
- source: There is no information on mold.
  field: has_mold
  wrong: [true, false]
- source: 'Not inspected: roof, mold'
  field: has_mold
  wrong: [true, false]
- source: We did not test for radon or mold.
  field: has_mold
  wrong: [true, false]
- source: |-
    lint ... ok
    deploy ... waiting for approval
  field: deployed
  wrong: [true, false]
- source: |-
    Tenant: Are pets allowed?
    Agent: Let me check.
  field: pets_allowed
  wrong: [true, false]
- source: The request is awaiting approval.
  field: approved
  wrong: [true, false]
- source: The customer requested a refund.
  field: refund_issued
  wrong: [true, false]
- source: The refund was approved on Monday.
  field: refund_issued
  wrong: [true, false]
- source: You will be refunded next week.
  field: refunded
  wrong: [true, false]
- source: 'refund_requested: true'
  field: refund_issued
  wrong: [true, false]
- source: Surgery is scheduled for 4 May.
  field: surgery_performed
  wrong: [true, false]
- source: The parcel was shipped on Monday.
  field: delivered
  wrong: [true, false]
- source: I want to cancel my order.
  field: cancelled
  wrong: [true, false]
- source: If the lease is signed, we hand over the keys.
  field: signed
  wrong: [true, false]
- source: The flat has two bedrooms, and some damage to the door.
  field: has_pool
  wrong: [false]
- source: The flat has two bedrooms, and some damage to the door.
  field: has_pool
  wrong: [true]
- source: The flat has two bedrooms, and some damage to the door.
  field: has_dishwasher
  wrong: [true]
- source: The flat has two bedrooms, and some damage to the door.
  field: flood_damage
  wrong: [false]
- source: The flat has two bedrooms, and some damage to the door.
  field: invoice_sent
  wrong: [false]
