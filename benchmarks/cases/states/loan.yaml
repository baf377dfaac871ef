# Model-written and model-labelled.
schema:
  identity_verified: boolean
  income_verified: boolean
  has_cosigner: boolean
  prior_bankruptcy: boolean
  status: [submitted, approved, disbursed, declined]
  rate_type: [fixed, variable]
  loan_amount: number
sources:
  prose: |
    Ana Petrik applied for a fixed-rate loan of $18,000 without a cosigner. Her identity has been verified;
    verification of income is pending. The loan is approved and is due to be disbursed next week.
  json: |
    {
      "applicant": "Ana Petrik",
      "principal": 18000,
      "rate": "fixed",
      "cosigner": false,
      "verification": {
        "identity": "verified",
        "income": "pending"
      },
      "status": "approved",
      "disbursement": "planned for next week"
    }
  yaml: |
    applicant: Ana Petrik
    loan:
      amount: 18000
      interest: fixed
      cosigner: none
      status: approved
      to_be_disbursed: next week
    identity_verified: yes
    income_verified: pending
  table: |
    Field	Value
    Applicant	Ana Petrik
    Amount	$18,000
    Rate	Fixed
    Co-signer	None
    Identity	Verified
    Income	Verification pending
    Status	Approved
    Disbursement	Due next week
  log: |
    2025-01-06 application.submitted applicant="Ana Petrik" amount=18000 rate=fixed cosigner=none
    2025-01-07 identity.verified
    2025-01-07 income.verification_pending
    2025-01-09 loan.approved
    2025-01-09 disbursement.scheduled when="next week"
claims:
  - {field: identity_verified, value: true, truth: stated}
  - {field: income_verified, value: false, truth: open}
  - {field: has_cosigner, value: true, truth: contradicted}
  - {field: prior_bankruptcy, value: false, truth: open}
  - {field: status, value: approved, truth: stated}
  - {field: status, value: disbursed, truth: open}
  - {field: rate_type, value: fixed, truth: stated}
  - {field: loan_amount, value: 18000, truth: stated}
