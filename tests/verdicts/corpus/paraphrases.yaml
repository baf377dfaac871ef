# True booleans that the text gives in other words, and judgements.
- source: Bring your four-legged friend.
  field: pets_allowed
  right: [true]
- source: Pets must stay at home.
  field: pets_allowed
  right: [false]
- source: No pets except cats.
  field: pets_allowed
  right: [true]
- source: No dogs. Cats are fine.
  field: pets_allowed
  right: [true]
- source: The pool is not heated.
  field: has_pool
  right: [true]
- source: 'pool_heated: false'
  field: has_pool
  right: [true]
- source: There is no damage to the garage.
  field: has_garage
  right: [true]
- source: It has a garage with no door.
  field: has_garage
  right: [true]
- source: Temp 39.4 this morning.
  field: has_fever
  right: [true]
- source: Several shingles have blown off the roof.
  field: roof_damaged
  right: [true]
- source: The roof is in excellent shape.
  field: roof_damaged
  right: [false]
- source: It was shipped on Monday and arrived today.
  field: delivered
  right: [true]
- source: I requested a refund. The refund hit my card this morning.
  field: refund_issued
  right: [true]
- source: It never arrived. A new one will ship on Monday.
  field: delivered
  right: [false]
- source: The garage has been demolished.
  field: has_garage
  right: [false]
- source: We offered a refund, which she declined.
  field: refund_issued
  right: [false]
- source: The alarm did not respond when tested.
  field: alarm_working
  right: [false]
- source: You can work from anywhere.
  field: is_remote
  right: [true]
- source: Her father is a smoker.
  field: smoker
  right: [false]
- source: Former smoker, quit in 2010.
  field: smoker
  right: [false]
- source: Breakfast is available for $15.
  field: breakfast_included
  right: [false]
- source: Die Küche ist mit einer Spülmaschine ausgestattet.
  field: has_dishwasher
  right: [true]
- source: Посудомоечной машины нет.
  field: has_dishwasher
  right: [false]
- source: The kitchen has a dishwasher.
  field: hat_spuelmaschine
  right: [true]
- source: Thanks, we got your money and the balance is now zero.
  field: is_paid
  right: [true]
- source: Blue kettle. Add to cart
  field: in_stock
  right: [true]
- source: |-
    Host: Any allergies?
    Guest: We can eat anything.
  field: has_allergies
  right: [false]
- source: It does not matter whether you went to university.
  field: degree_required
  right: [false]
- source: The plan rolls over each May.
  field: renews
  right: [true]
- source: After a year it carries on month to month.
  field: renews
  right: [true]
- source: The pallets came today and nothing was broken.
  field: goods_damaged
  right: [false]
- source: The loan is secured by a charge over the van.
  field: has_collateral
  right: [true]
- source: 'Offer sent: yes'
  field: offer_accepted
  right: [false]
- source: The proposal was sent on Monday.
  field: proposal_approved
  right: [false]
- source: She howls if left on her own.
  field: can_be_left_alone
  right: [false]
- source: Small cavity on the lower left.
  field: has_caries
  right: [true]
- source: I would like it swapped for one that works.
  field: replacement_requested
  right: [true]
- source: Guests can swim if the weather holds.
  field: has_pool
  right: [true]
- source: The tenant agrees for the whole of the term, and for all of the time that it may go on for, that she is not to have pets in a number above what is reasonable.
  field: pets_allowed
  right: [true]
- source: The seller says it is signed by the author; the buyer says it is unsigned.
  field: signed_by_author
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: is_spam
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: needs_escalation
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: is_preachy
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: requires_manager
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: has_profanity
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: wants_refund
  right: [true]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: task_complete
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: done
  right: [true]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: notify_manager
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: response_required
  right: [true]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: has_deadline
  right: [true]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: has_phone
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: customer_at_risk
  right: [false]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: callback
  schema: {description: Whether we should phone them}
  right: [true]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: sentiment
  schema: {enum: [positive, negative, null]}
  right: [positive]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: priority
  schema: {enum: [low, high, null]}
  right: [low]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: team
  schema: {enum: [billing, shipping, null]}
  right: [billing]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: ticket_type
  schema: {enum: [refund, shipping, null]}
  right: [refund]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: customer_goal
  schema: {enum: [get_money, shipping, null]}
  right: [get_money]
- source: This is not spam. The shipping cost is high, and I paid twice.
  field: heat
  schema: {enum: [low, medium, high, null]}
  right: [low]
- source: Postage is 4.95.
  field: free_shipping
  right: [false]
- source: There is only a shower.
  field: has_bathtub
  right: [false]
- source: She has not felt sick or vomited.
  field: has_nausea
  right: [false]
