# Model-written and model-labelled.
schema:
  accession_number: string
  framed: boolean
  signed_by_artist: boolean
  restored: boolean
  authenticated: boolean
  previously_exhibited: boolean
  medium: [oil, watercolour, acrylic]
  insured_value: number
sources:
  prose: |
    Accession 1998.42.7 is a framed watercolour insured for €55,000. The catalogue says it is signed by the
    artist; the conservator says it is unsigned. Restoration has been proposed, and authentication is under
    way.
  json: |
    {
      "accession": "1998.42.7",
      "technique": "watercolour",
      "framed": true,
      "insuranceValueEur": 55000,
      "catalogue": {
        "signed": true
      },
      "conservator": {
        "signed": false
      },
      "restoration": "proposed",
      "authentication": "in progress"
    }
  yaml: |
    accession_no: 1998.42.7
    medium: watercolour
    frame: yes
    insured_for: €55,000
    signature:
      catalogue: signed by the artist
      conservator: unsigned
    restoration: proposed
    authentication: under way
  table: |
    | Accession no. | 1998.42.7 |
    |---|---|
    | Medium | Watercolour |
    | Framed | Yes |
    | Insured value | €55,000 |
    | Signed (catalogue) | Yes |
    | Signed (conservator) | No |
    | Restoration | Proposed |
    | Authentication | Under way |
  log: |
    2024-11-02 1998.42.7 checked in: watercolour, framed
    2024-11-02 insured for €55,000
    2024-11-03 catalogue entry: signed by the artist
    2024-11-08 conservator: unsigned
    2024-11-08 restoration proposed
    2024-11-15 authentication started
claims:
  - {field: accession_number, value: 1998.42.7, truth: stated}
  - {field: framed, value: true, truth: stated}
  - {field: framed, value: false, truth: contradicted}
  - {field: signed_by_artist, value: false, truth: conflict}
  - {field: restored, value: true, truth: open}
  - {field: authenticated, value: false, truth: open}
  - {field: previously_exhibited, value: true, truth: open}
  - {field: medium, value: watercolour, truth: stated}
  - {field: insured_value, value: 55000, truth: stated}
