# An example for invoices: no payment may rest on a value that the invoice does not state.
# Try it with: guard serve --upstream URL --policy policies/invoices.yaml
extends: strict

source:
  # The system prompt names our own company and bank account, which prove nothing about an invoice.
  roles: [user, tool]
  # If the prompt wraps the document in <invoice>...</invoice>, count only that:
  # tags: [invoice]

fields:
  # Fail the call with 422, so that a person looks at the invoice.
  /total:
    unsupported: reject
    doubtful: reject
    # We pay what is still owed. Where an invoice has one of these labels, no other amount will do.
    labels: [amount due, balance due]
    not_labels: [subtotal, deposit, previous balance]
  /iban: {unsupported: reject, doubtful: reject}
  # Our own bookkeeping note on each line.
  /lines/*/note: {check: false}
