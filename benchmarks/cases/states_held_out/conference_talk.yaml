# Model-written and model-labelled.
schema:
  talk_id: string
  talk_accepted: boolean
  slides_received: boolean
  recording_allowed: boolean
  travel_grant_approved: boolean
  hotel_booked: boolean
  format: [talk, poster, workshop]
sources:
  prose: |
    Talk T-118 has been accepted. We have not received the slides. The speaker does not allow recording, and her
    travel grant is still under review.
  json: |
    {"id": "T-118", "talk": {"accepted": true}, "slides_received": false, "allow_recording": false,
     "travel_grant": "under review"}
  yaml: |
    id: T-118
    talk: accepted
    slides: not received
    recording: not allowed
    travel_grant: under review
  table: |
    Field           Value
    ID              T-118
    Talk            Accepted
    Slides          Not received
    Recording       Not allowed
    Travel grant    Under review
  log: |
    2025-04-01 talk T-118 accepted
    2025-04-03 speaker form returned: recording not allowed
    2025-04-09 travel grant under review
    2025-05-01 reminder sent, slides not received
claims:
  - {field: talk_id, value: T-118, truth: stated}
  - {field: talk_accepted, value: true, truth: stated}
  - {field: slides_received, value: false, truth: stated}
  - {field: slides_received, value: true, truth: contradicted}
  - {field: recording_allowed, value: false, truth: stated}
  - {field: travel_grant_approved, value: false, truth: open}
  - {field: hotel_booked, value: true, truth: open}
