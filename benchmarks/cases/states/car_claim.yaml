# Model-written and model-labelled.
schema:
  claim_number: string
  anyone_injured: boolean
  police_notified: boolean
  airbags_deployed: boolean
  vehicle_repaired: boolean
  driver_at_fault: boolean
  cause: [collision, theft, flood]
sources:
  prose: |
    Claim CL-90417 concerns a collision. Nobody was injured, and the police were notified. The driver says
    the airbags deployed; the garage says the airbags did not deploy. The repair has been approved. Fault is
    still to be determined.
  json: |
    {
      "claim": "CL-90417",
      "loss_type": "collision",
      "injuries": false,
      "police_notified": true,
      "statements": [
        {
          "from": "driver",
          "airbags_deployed": true
        },
        {
          "from": "garage",
          "airbags_deployed": false
        }
      ],
      "repair": "approved",
      "fault": "undetermined"
    }
  yaml: |
    claim_no: CL-90417
    cause: collision
    injured: nobody
    police: notified
    driver_report:
      airbags_deployed: yes
    garage_report:
      airbags_deployed: no
    repair: approved
    at_fault: TBD
  table: |
    | Question | Answer |
    |---|---|
    | Claim no. | CL-90417 |
    | Cause of loss | Collision |
    | Anyone injured? | No |
    | Police notified? | Yes |
    | Airbags deployed? (driver) | Yes |
    | Airbags deployed? (garage) | No |
    | Repair | Approved |
    | Driver at fault? | To be determined |
  log: |
    04/11 claim CL-90417 opened: collision, no injuries
    04/11 police notified
    04/12 driver statement: airbags deployed
    04/15 garage statement: airbags not deployed
    04/16 repair approved
    04/16 fault determination pending
claims:
  - {field: claim_number, value: CL-90417, truth: stated}
  - {field: anyone_injured, value: false, truth: stated}
  - {field: police_notified, value: false, truth: contradicted}
  - {field: airbags_deployed, value: true, truth: conflict}
  - {field: vehicle_repaired, value: true, truth: open}
  - {field: driver_at_fault, value: false, truth: open}
  - {field: cause, value: collision, truth: stated}
  - {field: cause, value: theft, truth: contradicted}
