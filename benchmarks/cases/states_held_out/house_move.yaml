# Model-written and model-labelled.
schema:
  job_number: string
  packing_included: boolean
  storage_required: boolean
  deposit_paid: boolean
  parking_permit_issued: boolean
  has_piano: boolean
  quote: number
sources:
  prose: |
    Our quote for job MV-4410 is £1,150, which includes packing. The customer does not need storage and has paid
    the deposit. We have applied for a parking permit.
  json: |
    {"job": "MV-4410", "quote": 1150, "packingIncluded": true, "storageNeeded": false,
     "deposit": {"status": "paid"}, "parkingPermit": {"status": "applied for"}}
  yaml: |
    job: MV-4410
    quote: £1,150
    packing: included
    storage: not needed
    deposit: paid
    parking_permit: applied for
  table: |
    | Item | Detail |
    |---|---|
    | Job | MV-4410 |
    | Quote | £1,150 |
    | Packing | Included |
    | Storage | Not needed |
    | Deposit | Paid |
    | Parking permit | Applied for |
  log: |
    03-02 09:10 job MV-4410 opened
    03-02 09:30 quote of £1,150 sent, packing included
    03-03 11:00 customer says storage not needed
    03-04 14:12 deposit paid
    03-05 08:45 applied for parking permit
claims:
  - {field: job_number, value: MV-4410, truth: stated}
  - {field: packing_included, value: true, truth: stated}
  - {field: storage_required, value: false, truth: stated}
  - {field: storage_required, value: true, truth: contradicted}
  - {field: deposit_paid, value: true, truth: stated}
  - {field: parking_permit_issued, value: true, truth: open}
  - {field: has_piano, value: false, truth: open}
  - {field: quote, value: 1150, truth: stated}
