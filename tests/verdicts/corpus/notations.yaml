# Values in terse notations, each beside a near miss.
- source: '{"trial": {"date": "2026-03-09", "rescheduledFrom": "2026-01-12"}}'
  field: trial_date
  right: ['2026-03-09']
  wrong: ['2026-01-12']
- source: |-
    trial: 2026-03-09
    filed: 2025-11-02
  field: trial_date
  right: ['2026-03-09']
  wrong: ['2025-11-02']
- source: |-
    BUN  4.90
    LOAF  8.60
    SUBTOTAL  13.50
    CASH  13.50
  field: total
  right: [13.5]
  wrong: [8.7]
- source: |-
    BUN  4.90
    LOAF  8.60
    SUBTOTAL  13.50
    TOTAL  14.30
    CASH  13.50
    CARD  0.80
  field: total
  right: [14.3]
  wrong: [13.5]
- source: job=8 duration_ms=4500
  field: duration_seconds
  right: [4.5]
  wrong: [45]
- source: |-
    Parcel,Weight (g)
    P-1,1250
  field: weight_kg
  right: [1.25]
  wrong: [12.5]
- source: "Bin\tCounted\tUnits\nA\t7-Jan-25\t2000"
  field: counted_on
  right: ['2025-01-07']
  wrong: ['2025-01-08']
- source: LH 573 JNBFRA 1945
  field: departure_time
  right: ['19:45']
  wrong: ['19:54']
- source: LH 573 JNBFRA 1945
  field: destination
  right: [FRA]
  wrong: [BFR]
- source: HS 8205.59
  field: hs_code
  right: ['820559']
  wrong: ['820558']
