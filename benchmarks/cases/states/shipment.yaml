# Model-written and model-labelled.
schema:
  tracking_number: string
  customs_cleared: boolean
  delivered: boolean
  insured: boolean
  signature_required: boolean
  transport_mode: [air, sea, road]
  weight_kg: number
sources:
  prose: |
    Consignment KX7730915 travelled by air and is not insured. The shipper gives its weight as 41 kg, while
    the carrier gives 47 kg. It has cleared customs, and delivery is scheduled for Monday.
  json: |
    {
      "tracking": "KX7730915",
      "mode": "AIR",
      "insured": false,
      "weights": [
        {
          "by": "shipper",
          "kg": 41
        },
        {
          "by": "carrier",
          "kg": 47
        }
      ],
      "customs": "cleared",
      "delivery": {
        "status": "scheduled",
        "day": "Monday"
      }
    }
  yaml: |
    consignment: KX7730915
    via: air
    insurance: none
    weight:
      shipper: 41 kg
      carrier: 47 kg
    customs_cleared: true
    delivery: scheduled for Monday
  table: |
    | Tracking no. | Mode | Insured | Weight (shipper) | Weight (carrier) | Customs | Delivery |
    |---|---|---|---|---|---|---|
    | KX7730915 | Air | No | 41 kg | 47 kg | Cleared | Scheduled for Monday |
  log: |
    05-06 07:00 BOOKED tracking=KX7730915 mode=air insured=no
    05-06 07:01 SHIPPER_DECLARATION weight=41kg
    05-06 16:20 CARRIER_SCAN weight=47kg
    05-08 11:45 CUSTOMS_CLEARED
    05-08 12:10 DELIVERY_SCHEDULED day=Monday
claims:
  - {field: tracking_number, value: KX7730915, truth: stated}
  - {field: customs_cleared, value: true, truth: stated}
  - {field: delivered, value: true, truth: open}
  - {field: insured, value: true, truth: contradicted}
  - {field: signature_required, value: false, truth: open}
  - {field: transport_mode, value: air, truth: stated}
  - {field: transport_mode, value: sea, truth: contradicted}
  - {field: weight_kg, value: 41, truth: conflict}
