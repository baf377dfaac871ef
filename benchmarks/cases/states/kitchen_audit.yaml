# Model-written and model-labelled.
schema:
  licence_number: string
  pests_found: boolean
  handwash_available: boolean
  freezer_compliant: boolean
  drain_repaired: boolean
  serves_alcohol: boolean
  premises_type: [restaurant, bakery, food_truck]
  score: number
sources:
  prose: |
    The bakery, licence FB-66120, showed no sign of pests, and a handwash basin is available. The freezer
    was locked and could not be checked. A repair of the drain is planned for May. The score of 82 was
    amended to 88.
  json: |
    {
      "licence": "FB-66120",
      "business": "bakery",
      "checks": [
        {
          "item": "pests",
          "result": "none found"
        },
        {
          "item": "handwash basin",
          "result": "available"
        },
        {
          "item": "freezer",
          "result": "not checked"
        }
      ],
      "drainRepair": "planned for May",
      "score": 82,
      "amendedScore": 88
    }
  yaml: |
    licence: FB-66120
    kind: bakery
    pests: none seen
    handwash_basin: available
    freezer: could not be checked
    to_do_in_may:
      - repair drain
    score: 88  # amended from 82
  table: |
    | Licence FB-66120 (bakery) | Yes | No | Not checked |
    |---|---|---|---|
    | Pests found | | X | |
    | Handwash basin available | X | | |
    | Freezer compliant | | | X |

    Drain repair: planned for May
    Score: 82, amended to 88
  log: |
    10:00 visit started: bakery, licence FB-66120
    10:10 no pests found
    10:15 handwash basin available
    10:20 freezer locked, check skipped
    10:35 drain repair planned for May
    10:50 score 82
    14:00 score amended to 88
claims:
  - {field: licence_number, value: FB-66120, truth: stated}
  - {field: pests_found, value: false, truth: stated}
  - {field: pests_found, value: true, truth: contradicted}
  - {field: handwash_available, value: true, truth: stated}
  - {field: freezer_compliant, value: true, truth: open}
  - {field: drain_repaired, value: true, truth: open}
  - {field: serves_alcohol, value: false, truth: open}
  - {field: premises_type, value: bakery, truth: stated}
  - {field: score, value: 82, truth: superseded}
