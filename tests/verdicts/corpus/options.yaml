# Enums, logs and defaults.
- source: One seat in premium economy.
  field: cabin
  schema: {enum: [Economy, Premium Economy, Business, null]}
  right: [Premium Economy]
- source: One seat in premium economy.
  field: cabin
  schema: {enum: [Economy, Premium Economy, Business, null]}
  wrong: [Economy]
- source: I fly coach.
  field: cabin
  schema: {enum: [Economy, Premium Economy, Business, null]}
  right: [Economy]
- source: 'Cabin: ☑ Economy ☐ Business'
  field: cabin
  schema: {enum: [Economy, Premium Economy, Business, null]}
  wrong: [Business]
- source: One seat to Oslo, please.
  field: cabin
  schema: {enum: [Economy, Premium Economy, Business, null]}
  wrong: [Economy]
- source: 'Total: €40'
  field: currency
  schema: {enum: [EUR, USD, null]}
  right: [EUR]
- source: 'Blood type: A+'
  field: blood_type
  schema: {enum: [A+, A-, null]}
  right: [A+]
- source: |-
    09:00 cabin=economy
    09:05 changed to business
  field: cabin
  schema: {enum: [Economy, Premium Economy, Business, null]}
  wrong: [Economy]
- source: 'Smoking: never'
  field: smoking
  schema: {enum: [never, daily, null]}
  right: [never]
- source: |-
    | Id | Mode |
    |---|---|
    | 7 | Air |
  field: transport_mode
  schema: {enum: [air, sea, null]}
  wrong: [sea]
- source: 'cabin: business (formerly economy)'
  field: cabin
  schema: {enum: [Economy, Premium Economy, Business, null]}
  right: [Business]
- source: 'Smoker: yes'
  field: smoker
  schema: {enum: ['yes', 'no', null]}
  wrong: ['no']
- source: The claim was approved and will be paid soon.
  field: status
  schema: {enum: [requested, approved, rejected, paid, null]}
  wrong: [paid]
- source: It was requested in May. It was approved in June.
  field: status
  schema: {enum: [requested, approved, rejected, paid, null]}
  right: [approved]
- source: |-
    Status: approved

    Status: rejected
  field: status
  schema: {enum: [requested, approved, rejected, paid, null]}
  right: [approved]
- source: |-
    The claim was approved.

    The claim was rejected.
  field: approved
  right: [true]
- source: |-
    2025-01-02 claim approved
    2025-01-05 claim rejected
  field: approved
  wrong: [true]
- source: |-
    2025-01-05 claim rejected
    2025-01-02 claim approved
  field: approved
  right: [false]
- source: 'It has a pool. Correction: it has no pool.'
  field: has_pool
  wrong: [true]
- source: Two beds.
  field: has_pool
  schema: {description: False if not mentioned}
  right: [false]
- source: It has a pool.
  field: has_pool
  schema: {description: False if not mentioned}
  wrong: [false]
