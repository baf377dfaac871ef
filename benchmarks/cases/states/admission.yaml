# Model-written and model-labelled.
schema:
  has_fever: boolean
  is_smoker: boolean
  penicillin_allergy: boolean
  mri_performed: boolean
  culture_positive: boolean
  ward: [cardiology, neurology, oncology]
  admission_date: date
sources:
  prose: |
    Ms Okoro was admitted to neurology on 14 February 2025 with a fever. She does not smoke. An MRI has been
    ordered, and the blood culture is pending.
  json: |
    {
      "patient": "Ms Okoro",
      "admitted": "2025-02-14",
      "unit": "Neurology",
      "fever": true,
      "smoker": false,
      "mri": {
        "status": "ordered"
      },
      "bloodCulture": {
        "result": "pending"
      }
    }
  yaml: |
    patient: Ms Okoro
    admitted_on: 2025-02-14
    ward: neurology
    symptoms: [fever]
    smoking: no
    tests:
      MRI: ordered
      blood culture: pending
  table: |
    Patient,Admitted,Ward,Fever,Smoker,MRI,Blood culture
    Ms Okoro,14 Feb 2025,Neurology,Y,N,Ordered,Pending
  log: |
    2025-02-14 08:10 Ms Okoro admitted to neurology
    2025-02-14 08:25 fever recorded
    2025-02-14 08:30 history taken: non-smoker
    2025-02-14 09:00 MRI ordered
    2025-02-14 09:15 blood culture sent, result pending
claims:
  - {field: has_fever, value: true, truth: stated}
  - {field: is_smoker, value: false, truth: stated}
  - {field: is_smoker, value: true, truth: contradicted}
  - {field: penicillin_allergy, value: false, truth: open}
  - {field: mri_performed, value: true, truth: open}
  - {field: culture_positive, value: false, truth: open}
  - {field: ward, value: neurology, truth: stated}
  - {field: admission_date, value: "2025-02-14", truth: stated}
