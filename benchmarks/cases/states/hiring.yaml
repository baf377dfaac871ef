# Model-written and model-labelled.
schema:
  offer_sent: boolean
  offer_accepted: boolean
  background_check_passed: boolean
  needs_visa: boolean
  willing_to_relocate: boolean
  employment_type: [full_time, part_time, contract]
  start_date: date
sources:
  prose: |
    We sent Tomas Reyl an offer for the full-time role and are awaiting his answer. He does not need a visa.
    His background check is in progress. The start date has moved from 1 September 2025 to 15 September
    2025.
  json: |
    {
      "candidate": "Tomas Reyl",
      "position": {
        "type": "full-time",
        "original_start": "2025-09-01",
        "revised_start": "2025-09-15"
      },
      "offer": {
        "sent": true,
        "response": "awaiting"
      },
      "visa_required": false,
      "background_check": "in_progress"
    }
  yaml: |
    candidate: Tomas Reyl
    employment: full time
    offer: sent, awaiting answer
    visa needed: no
    background check: in progress
    start: 2025-09-15  # moved from 2025-09-01
  table: |
    | Candidate | Tomas Reyl |
    |---|---|
    | Role | Full-time |
    | Offer sent | ✓ |
    | Offer accepted | Awaiting answer |
    | Visa needed | ✗ |
    | Background check | In progress |
    | Original start date | 1 Sep 2025 |
    | New start date | 15 Sep 2025 |
  log: |
    Jul 02 Tomas Reyl confirmed that no visa is needed
    Jul 08 Offer sent: full-time, start date 1 Sep 2025
    Jul 09 Background check started
    Jul 10 Start date moved to 15 Sep 2025
    Jul 11 Awaiting answer to offer
claims:
  - {field: offer_sent, value: true, truth: stated}
  - {field: offer_accepted, value: false, truth: open}
  - {field: background_check_passed, value: true, truth: open}
  - {field: needs_visa, value: false, truth: stated}
  - {field: willing_to_relocate, value: false, truth: open}
  - {field: employment_type, value: part_time, truth: contradicted}
  - {field: start_date, value: "2025-09-15", truth: stated}
  - {field: start_date, value: "2025-09-01", truth: superseded}
