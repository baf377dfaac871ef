# Model-written and model-labelled.
schema:
  permit_number: string
  fee_paid: boolean
  permit_issued: boolean
  in_flood_zone: boolean
  listed_building: boolean
  work_type: [extension, demolition, new_build]
  hearing_date: date
sources:
  prose: |
    Permit application BP-25-0618 is for a rear extension. The fee has been paid. The site is not in a flood
    zone. The permit is under review, with a hearing on June 24, 2025.
  json: |
    {
      "permitNo": "BP-25-0618",
      "works": "rear extension",
      "fee": {
        "status": "paid"
      },
      "site": {
        "floodZone": false
      },
      "permitStatus": "under_review",
      "hearing": "2025-06-24"
    }
  yaml: |
    permit: BP-25-0618
    proposal: rear extension
    fee: paid
    flood_zone: no
    decision: under review
    hearing_on: 24 June 2025
  table: |
    Permit no.;Work;Fee paid;Flood zone;Permit status;Hearing
    BP-25-0618;Rear extension;yes;no;Under review;24.06.2025
  log: |
    2025-05-02 Permit application BP-25-0618 received (rear extension)
    2025-05-02 Fee paid
    2025-05-09 Site check: not in flood zone
    2025-05-12 Permit under review
    2025-05-20 Hearing set for 2025-06-24
claims:
  - {field: permit_number, value: BP-25-0618, truth: stated}
  - {field: fee_paid, value: true, truth: stated}
  - {field: fee_paid, value: false, truth: contradicted}
  - {field: permit_issued, value: true, truth: open}
  - {field: in_flood_zone, value: false, truth: stated}
  - {field: listed_building, value: false, truth: open}
  - {field: work_type, value: demolition, truth: contradicted}
  - {field: hearing_date, value: "2025-06-24", truth: stated}
