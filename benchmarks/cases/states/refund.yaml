# Model-written and model-labelled.
schema:
  order_id: string
  item_returned: boolean
  refund_approved: boolean
  refund_paid: boolean
  gift_wrapped: boolean
  payment_method: [card, paypal, bank_transfer]
  refund_amount: number
sources:
  prose: |
    The customer returned the item from order SO-48213, which was bought with PayPal. We approved a refund
    of $84.50, later corrected to $74.50. The payout is scheduled for Friday.
  json: |
    {
      "order": "SO-48213",
      "paymentMethod": "PayPal",
      "itemReturned": true,
      "refund": {
        "approved": true,
        "amount": 84.5,
        "correctedAmount": 74.5,
        "payout": "scheduled for Friday"
      }
    }
  yaml: |
    order: SO-48213
    bought_with: PayPal
    returned: yes
    refund:
      decision: approved
      amount: 74.50  # corrected from 84.50
      payout: scheduled for Friday
  table: |
    | Item | Detail |
    |---|---|
    | Order | SO-48213 |
    | Payment | PayPal |
    | Item returned | Yes |
    | Refund | Approved |
    | Refund amount | $84.50 |
    | Refund amount (corrected) | $74.50 |
    | Payout | Scheduled for Friday |
  log: |
    2025-03-03 09:12 order SO-48213 placed, payment via PayPal
    2025-03-10 14:02 item returned
    2025-03-11 10:30 refund approved, amount $84.50
    2025-03-11 10:41 refund amount corrected to $74.50
    2025-03-11 10:42 payout scheduled for Friday
claims:
  - {field: order_id, value: SO-48213, truth: stated}
  - {field: item_returned, value: true, truth: stated}
  - {field: refund_approved, value: false, truth: contradicted}
  - {field: refund_paid, value: true, truth: open}
  - {field: gift_wrapped, value: false, truth: open}
  - {field: payment_method, value: paypal, truth: stated}
  - {field: refund_amount, value: 74.5, truth: stated}
  - {field: refund_amount, value: 84.5, truth: superseded}
