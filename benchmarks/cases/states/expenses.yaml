# Model-written and model-labelled.
schema:
  report_id: string
  receipts_attached: boolean
  manager_approved: boolean
  reimbursed: boolean
  billable: boolean
  includes_alcohol: boolean
  travel_class: [economy, business, first]
  total: number
sources:
  prose: |
    Expense report EXP-5530 covers an economy flight and is not billable. Receipts are attached. The total
    was revised from $963.20 to $936.20. The manager has approved it, and reimbursement is queued for the
    next pay run.
  json: |
    {
      "id": "EXP-5530",
      "flightClass": "economy",
      "billable": false,
      "receipts": "attached",
      "originalTotal": 963.2,
      "revisedTotal": 936.2,
      "approvals": {
        "manager": "approved"
      },
      "reimbursement": "queued"
    }
  yaml: |
    report: EXP-5530
    cabin: economy
    billable: no
    receipts: attached
    total: $936.20 (revised from $963.20)
    manager: approved
    reimbursement: queued for next pay run
  table: |
    Report	Class	Billable	Receipts	Total	Revised total	Manager	Reimbursement
    EXP-5530	Economy	No	Attached	$963.20	$936.20	Approved	Queued
  log: |
    11/03 EXP-5530 submitted: economy flight, non-billable, total $963.20
    11/03 receipts attached
    11/04 total revised to $936.20
    11/05 approved by manager
    11/05 reimbursement queued
claims:
  - {field: report_id, value: EXP-5530, truth: stated}
  - {field: receipts_attached, value: true, truth: stated}
  - {field: manager_approved, value: false, truth: contradicted}
  - {field: reimbursed, value: true, truth: open}
  - {field: billable, value: false, truth: stated}
  - {field: includes_alcohol, value: false, truth: open}
  - {field: travel_class, value: economy, truth: stated}
  - {field: total, value: 963.2, truth: superseded}
