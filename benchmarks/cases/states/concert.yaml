# Model-written and model-labelled.
schema:
  venue_booked: boolean
  sold_out: boolean
  wheelchair_accessible: boolean
  alcohol_licence_granted: boolean
  recorded: boolean
  setting: [indoor, outdoor]
  capacity: number
sources:
  prose: |
    We have booked the venue, an outdoor stage with a capacity of 850 and wheelchair access. The concert is
    not sold out. We have applied for an alcohol licence.
  json: |
    {
      "venue": {
        "booked": true,
        "type": "outdoor",
        "maxCapacity": 850,
        "features": [
          "wheelchair access"
        ]
      },
      "tickets": {
        "soldOut": false
      },
      "alcoholLicence": "applied for"
    }
  yaml: |
    venue: booked
    stage: outdoor
    capacity: 850
    wheelchair_access: yes
    sold_out: no
    alcohol_licence: application lodged
  table: |
    | Concert | |
    |---|---|
    | Venue booked | ✅ |
    | Setting | Outdoor |
    | Capacity | 850 |
    | Wheelchair access | ✅ |
    | Sold out | ❌ |
    | Alcohol licence | Applied for |
  log: |
    May 2: venue booked (outdoor stage, capacity 850)
    May 3: wheelchair access confirmed
    May 9: applied for alcohol licence
    May 30: sales check, not sold out
claims:
  - {field: venue_booked, value: true, truth: stated}
  - {field: sold_out, value: false, truth: stated}
  - {field: sold_out, value: true, truth: contradicted}
  - {field: wheelchair_accessible, value: true, truth: stated}
  - {field: alcohol_licence_granted, value: true, truth: open}
  - {field: recorded, value: false, truth: open}
  - {field: setting, value: indoor, truth: contradicted}
  - {field: capacity, value: 850, truth: stated}
