# Model-written and model-labelled.
schema:
  lot_code: string
  organic: boolean
  irrigated: boolean
  harvested: boolean
  residue_detected: boolean
  frost_damage: boolean
  crop: [apple, pear, plum]
  area_hectares: number
sources:
  prose: |
    Lot OR-14B is 3.2 hectares of certified organic pears, grown without irrigation. The grower reports
    frost damage, but the assessor found no frost damage. Residue results are awaited. Harvest is scheduled
    for week 38.
  json: |
    {
      "lot": "OR-14B",
      "fruit": "pear",
      "ha": 3.2,
      "certifications": [
        "organic"
      ],
      "irrigation": false,
      "frostDamage": {
        "grower": true,
        "assessor": false
      },
      "residueTest": "awaiting results",
      "harvest": "scheduled, week 38"
    }
  yaml: |
    lot: OR-14B
    crop: pear
    area: 3.2 ha
    organic: certified
    irrigation: none
    frost_damage:
      grower: yes
      assessor: no
    residue: results awaited
    harvest: scheduled for week 38
  table: |
    | Lot | OR-14B |
    |---|---|
    | Crop | Pear |
    | Area (ha) | 3.2 |
    | Organic | Yes |
    | Irrigated | No |
    | Frost damage, per grower | Yes |
    | Frost damage, per assessor | No |
    | Residue | Results awaited |
    | Harvest | Scheduled, week 38 |
  log: |
    wk10 lot OR-14B registered: pear, 3.2 ha, not irrigated
    wk12 organic certificate granted
    wk16 grower reported frost damage
    wk17 assessor found no frost damage
    wk33 residue sample sent, awaiting results
    wk34 harvest scheduled for week 38
claims:
  - {field: lot_code, value: OR-14B, truth: stated}
  - {field: organic, value: true, truth: stated}
  - {field: irrigated, value: true, truth: contradicted}
  - {field: harvested, value: true, truth: open}
  - {field: residue_detected, value: false, truth: open}
  - {field: frost_damage, value: true, truth: conflict}
  - {field: crop, value: pear, truth: stated}
  - {field: area_hectares, value: 3.2, truth: stated}
