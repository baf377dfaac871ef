# Only reports. The request and the data stay untouched, so it is safe to try on live traffic.
extends: default
instruction: false
unsupported: flag
