# Model-written and model-labelled.
schema:
  roof_leaks: boolean
  smoke_alarms_working: boolean
  mold_in_attic: boolean
  has_asbestos: boolean
  heating: [gas, oil, electric]
  year_built: number
sources:
  prose: |
    The house at 9 Larch Row is heated by a gas boiler. We found no leaks in the roof, and the smoke alarms
    are working. The attic was not inspected for mold, as the hatch is sealed. The seller says that it was
    built in 1962; the county has it built in 1968.
  json: |
    {
      "address": "9 Larch Row",
      "heating": "gas boiler",
      "roof": {
        "leaks": false
      },
      "smoke_alarms": "working",
      "attic": {
        "mold": "not inspected",
        "note": "hatch sealed"
      },
      "built": {
        "seller": 1962,
        "county": 1968
      }
    }
  yaml: |
    address: 9 Larch Row
    heat_source: gas boiler
    findings:
      roof leaks: none
      smoke alarms: working
      attic mold: not inspected (hatch sealed)
    year_built_per_seller: 1962
    year_built_per_county: 1968
  table: |
    | 9 Larch Row | Finding |
    |---|---|
    | Heating | Gas boiler |
    | Roof leaks | None found |
    | Smoke alarms | Working |
    | Mold, attic | Not inspected: hatch sealed |
    | Year built (seller) | 1962 |
    | Year built (county) | 1968 |
  log: |
    09:00 arrived at 9 Larch Row
    09:05 seller: built in 1962
    09:20 heating identified: gas boiler
    09:45 roof checked, no leaks
    10:05 smoke alarms tested: working
    10:15 attic mold check skipped, hatch sealed
    11:30 county record: built in 1968
claims:
  - {field: roof_leaks, value: false, truth: stated}
  - {field: roof_leaks, value: true, truth: contradicted}
  - {field: smoke_alarms_working, value: true, truth: stated}
  - {field: mold_in_attic, value: false, truth: open}
  - {field: has_asbestos, value: false, truth: open}
  - {field: heating, value: gas, truth: stated}
  - {field: heating, value: oil, truth: contradicted}
  - {field: year_built, value: 1962, truth: conflict}
