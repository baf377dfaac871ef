# Model-written and model-labelled.
schema:
  sample_id: string
  coliforms_detected: boolean
  lead_detected: boolean
  arsenic_detected: boolean
  radon_detected: boolean
  owner_notified: boolean
  ph: number
sources:
  prose: |
    Sample W-2207 had a pH of 6.8. Coliforms were detected, but no lead was found. We did not test for arsenic.
    The owner has been notified.
  json: |
    {"sample": "W-2207", "ph": 6.8,
     "results": {"coliforms": "detected", "lead": "not detected", "arsenic": "not tested"}, "owner_notified": true}
  yaml: |
    sample: W-2207
    ph: 6.8
    results:
      coliforms: present
      lead: absent
      arsenic: not tested
    owner_notified: yes
  table: |
    Sample,pH,Coliforms,Lead,Arsenic,Owner notified
    W-2207,6.8,Detected,Not detected,Not tested,Yes
  log: |
    10:00 sample W-2207 logged
    10:20 pH 6.8
    13:05 lead not detected
    13:06 arsenic test skipped
    16:40 coliforms detected
    16:55 owner notified by phone
claims:
  - {field: sample_id, value: W-2207, truth: stated}
  - {field: coliforms_detected, value: true, truth: stated}
  - {field: coliforms_detected, value: false, truth: contradicted}
  - {field: lead_detected, value: false, truth: stated}
  - {field: arsenic_detected, value: false, truth: open}
  - {field: radon_detected, value: false, truth: open}
  - {field: owner_notified, value: true, truth: stated}
  - {field: ph, value: 6.8, truth: stated}
