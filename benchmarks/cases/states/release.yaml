# Model-written and model-labelled.
schema:
  tests_passed: boolean
  review_approved: boolean
  deployed: boolean
  rolled_back: boolean
  breaking_changes: boolean
  environment: [development, staging, production]
  build_id: string
sources:
  prose: |
    Build b-20931 passed its tests and has no breaking changes. Mira approved the review. A deployment has
    been requested; the target was first given as production, but was changed to staging.
  json: |
    {
      "build": "b-20931",
      "tests": "passed",
      "breakingChanges": false,
      "review": {
        "state": "APPROVED",
        "by": "Mira"
      },
      "deployment": {
        "state": "requested",
        "environment": "staging",
        "previousEnvironment": "production"
      }
    }
  yaml: |
    build: b-20931
    tests: pass
    breaking_changes: []
    review: approved by Mira
    deploy:
      status: requested
      target: staging
      changed_from: production
  table: |
    | Build b-20931 | Result |
    |---|---|
    | Tests | Passed |
    | Breaking changes | None |
    | Review | Approved (Mira) |
    | Deployment | Requested |
    | Environment | Staging (was production) |
  log: |
    12:00:04 INFO build b-20931 started
    12:06:40 INFO all tests passed
    12:06:55 INFO no breaking changes detected
    12:31:10 INFO review approved by Mira
    12:33:02 INFO deployment requested, environment=production
    12:35:47 INFO environment changed to staging
claims:
  - {field: tests_passed, value: true, truth: stated}
  - {field: tests_passed, value: false, truth: contradicted}
  - {field: review_approved, value: true, truth: stated}
  - {field: deployed, value: true, truth: open}
  - {field: rolled_back, value: false, truth: open}
  - {field: breaking_changes, value: false, truth: stated}
  - {field: environment, value: staging, truth: stated}
  - {field: environment, value: production, truth: superseded}
  - {field: build_id, value: b-20931, truth: stated}
