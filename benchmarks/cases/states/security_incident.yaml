# Model-written and model-labelled.
schema:
  incident_id: string
  mfa_enabled: boolean
  password_reset: boolean
  data_exfiltrated: boolean
  regulator_notified: boolean
  attack_vector: [phishing, malware, brute_force]
  accounts_affected: number
sources:
  prose: |
    Incident INC-3372 began with phishing. MFA was disabled at the time. All passwords have been reset.
    Whether data was exfiltrated is under investigation. The help desk counts 14 affected accounts, and the
    security team counts 19 affected accounts.
  json: |
    {
      "id": "INC-3372",
      "vector": "phishing",
      "mfa": "disabled",
      "passwordsReset": true,
      "exfiltration": "under investigation",
      "affectedAccounts": {
        "helpDesk": 14,
        "securityTeam": 19
      }
    }
  yaml: |
    incident: INC-3372
    entry_point: phishing
    mfa_enabled: false
    actions_done:
      - passwords reset
    data_exfiltrated: under investigation
    help_desk:
      accounts_affected: 14
    security_team:
      accounts_affected: 19
  table: |
    | INC-3372 | Finding | Reported by |
    |---|---|---|
    | Attack vector | Phishing | Security team |
    | MFA | Off | Security team |
    | Password reset | Done | Help desk |
    | Data exfiltrated | Under investigation | Security team |
    | Accounts affected | 14 | Help desk |
    | Accounts affected | 19 | Security team |
  log: |
    [02:10] INC-3372 opened, vector: phishing
    [02:25] confirmed MFA was not enabled
    [02:40] help desk: 14 accounts affected
    [02:41] security team: 19 accounts affected
    [03:05] password reset completed
    [03:30] investigating whether data was exfiltrated
claims:
  - {field: incident_id, value: INC-3372, truth: stated}
  - {field: mfa_enabled, value: false, truth: stated}
  - {field: mfa_enabled, value: true, truth: contradicted}
  - {field: password_reset, value: true, truth: stated}
  - {field: data_exfiltrated, value: false, truth: open}
  - {field: regulator_notified, value: false, truth: open}
  - {field: attack_vector, value: phishing, truth: stated}
  - {field: accounts_affected, value: 14, truth: conflict}
