# Model-written and model-labelled.
schema:
  tag: string
  vaccinated: boolean
  dehorned: boolean
  has_lameness: boolean
  weaned: boolean
  insured: boolean
  weight_kg: number
sources:
  prose: |
    Calf UK-70412 weighs 96 kg and has been vaccinated. She has not been dehorned and shows no lameness. Weaning is
    planned for June.
  json: |
    {"tag": "UK-70412", "weight_kg": 96, "vaccinated": true, "dehorned": false, "lameness": "none",
     "weaning": "planned for June"}
  yaml: |
    tag: UK-70412
    weight: 96 kg
    vaccinated: yes
    dehorned: no
    lameness: none
    weaning: planned for June
  table: |
    Tag;Weight (kg);Vaccinated;Dehorned;Lameness;Weaning
    UK-70412;96;Y;N;None;Planned for June
  log: |
    02 Apr UK-70412 weight 96 kg
    02 Apr vaccinated
    02 Apr not dehorned
    09 Apr vet check, no lameness
    09 Apr weaning planned for June
claims:
  - {field: tag, value: UK-70412, truth: stated}
  - {field: vaccinated, value: true, truth: stated}
  - {field: vaccinated, value: false, truth: contradicted}
  - {field: dehorned, value: false, truth: stated}
  - {field: has_lameness, value: false, truth: stated}
  - {field: weaned, value: true, truth: open}
  - {field: insured, value: false, truth: open}
  - {field: weight_kg, value: 96, truth: stated}
