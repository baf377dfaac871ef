# Model-written and model-labelled.
schema:
  student_id: string
  deposit_paid: boolean
  transcript_received: boolean
  scholarship_awarded: boolean
  lives_on_campus: boolean
  study_mode: [online, in_person, hybrid]
  term_start: date
sources:
  prose: |
    Student S2048817 first chose online study, then switched to hybrid. Term starts on 6 October 2025. She
    has paid the deposit and has applied for a scholarship. We have not received her transcript.
  json: |
    {
      "student": "S2048817",
      "mode": "hybrid",
      "previous_mode": "online",
      "term_begins": "2025-10-06",
      "deposit": "paid",
      "scholarship": "applied",
      "documents": {
        "transcript": {
          "received": false
        }
      }
    }
  yaml: |
    student: S2048817
    study_mode: hybrid (switched from online)
    first_day_of_term: 2025-10-06
    deposit_paid: true
    scholarship: application submitted
    transcript: not received
  table: |
    Student ID ........ S2048817
    Study mode ........ Hybrid (formerly online)
    Term start ........ 6 Oct 2025
    Deposit ........... Paid
    Scholarship ....... Applied for
    Transcript ........ Not received
  log: |
    06-01 S2048817 enrolled, mode online, term starts 2025-10-06
    06-03 deposit paid
    06-10 scholarship application submitted
    06-18 mode switched to hybrid
    07-01 reminder sent: transcript not received
claims:
  - {field: student_id, value: S2048817, truth: stated}
  - {field: deposit_paid, value: true, truth: stated}
  - {field: transcript_received, value: true, truth: contradicted}
  - {field: scholarship_awarded, value: true, truth: open}
  - {field: lives_on_campus, value: false, truth: open}
  - {field: study_mode, value: hybrid, truth: stated}
  - {field: study_mode, value: online, truth: superseded}
  - {field: term_start, value: "2025-10-06", truth: stated}
