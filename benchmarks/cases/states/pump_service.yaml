# Model-written and model-labelled.
schema:
  serial_number: string
  seal_leaking: boolean
  oil_changed: boolean
  bearing_replaced: boolean
  vibration_normal: boolean
  under_warranty: boolean
  power_source: [electric, diesel]
  running_hours: number
sources:
  prose: |
    Diesel pump P-883104 has a leaking seal. I changed the oil and recommend replacing the bearing.
    Vibration was not measured. The meter shows 6,120 running hours; the logbook shows 5,870 running hours.
  json: |
    {
      "serial": "P-883104",
      "drive": "diesel",
      "seal": "leaking",
      "work_done": [
        "oil changed"
      ],
      "recommended": [
        "replace bearing"
      ],
      "vibration": "not measured",
      "hours": {
        "meter": 6120,
        "logbook": 5870
      }
    }
  yaml: |
    pump: P-883104
    engine: diesel
    seal_leak: yes
    oil_change: done
    bearing_replacement: recommended
    vibration: not measured
    running_hours:
      meter: 6120
      logbook: 5870
  table: |
    | Diesel pump, S/N P-883104 | Status |
    |---|---|
    | Seal | Leaking |
    | Oil change | Done |
    | Bearing replacement | Recommended |
    | Vibration | Not measured |
    | Running hours (meter) | 6120 |
    | Running hours (logbook) | 5870 |
  log: |
    07:40 service begun on diesel pump P-883104
    07:45 meter: 6120 running hours
    07:47 logbook: 5870 running hours
    08:00 WARN seal leaking
    08:40 oil changed
    08:55 bearing replacement recommended
    09:00 vibration measurement skipped
claims:
  - {field: serial_number, value: P-883104, truth: stated}
  - {field: seal_leaking, value: true, truth: stated}
  - {field: seal_leaking, value: false, truth: contradicted}
  - {field: oil_changed, value: true, truth: stated}
  - {field: bearing_replaced, value: true, truth: open}
  - {field: vibration_normal, value: true, truth: open}
  - {field: under_warranty, value: false, truth: open}
  - {field: power_source, value: diesel, truth: stated}
  - {field: running_hours, value: 6120, truth: conflict}
