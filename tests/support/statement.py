"""An account statement, whole and cut short."""

WHOLE = """Account statement AC-88213, issued 4 March 2026
Holder: Marlow Joinery
Timber   1,210.40
Hinges     315.25
Varnish     88.10
The price does not include delivery.
Payment within 30 days."""
CUT = WHOLE + "\n[Output truncated: 4,000 more characters]"
