# Model-written and model-labelled.
schema:
  case_number: string
  defendant_served: boolean
  jury_demanded: boolean
  case_dismissed: boolean
  appeal_filed: boolean
  case_type: [civil, criminal, family]
  trial_date: date
sources:
  prose: |
    In civil case 25-CV-1187 the defendant has been served. No jury was demanded. A motion to dismiss is
    pending. The trial, set for January 12, 2026, was rescheduled to March 9, 2026.
  json: |
    {
      "docket": "25-CV-1187",
      "division": "civil",
      "defendant": {
        "served": true
      },
      "juryDemand": "none",
      "motions": [
        {
          "type": "dismiss",
          "status": "pending"
        }
      ],
      "trial": {
        "date": "2026-03-09",
        "rescheduledFrom": "2026-01-12"
      }
    }
  yaml: |
    case: 25-CV-1187
    type: civil
    defendant_served: yes
    jury_demand: no
    motion_to_dismiss: pending
    trial: 2026-03-09
    old_trial_date: 2026-01-12
  table: |
    | Case no. | Type | Defendant served | Jury demand | Motion to dismiss | Original trial date | Rescheduled trial date |
    |---|---|---|---|---|---|---|
    | 25-CV-1187 | Civil | Yes | None | Pending | 01/12/2026 | March 9, 2026 |
  log: |
    #1 Civil complaint filed, case 25-CV-1187. No jury demand.
    #2 Defendant served.
    #3 Trial set for January 12, 2026.
    #4 Motion to dismiss filed; ruling pending.
    #5 Trial rescheduled to March 9, 2026.
claims:
  - {field: case_number, value: 25-CV-1187, truth: stated}
  - {field: defendant_served, value: true, truth: stated}
  - {field: jury_demanded, value: false, truth: stated}
  - {field: case_dismissed, value: true, truth: open}
  - {field: appeal_filed, value: false, truth: open}
  - {field: case_type, value: criminal, truth: contradicted}
  - {field: trial_date, value: "2026-03-09", truth: stated}
  - {field: trial_date, value: "2026-01-12", truth: superseded}
