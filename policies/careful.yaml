# As default, and a small model on this machine judges what the rules leave open. It needs no key.
# Install it with: pip install 'abstention-guard[local]'
extends: default
checker: local
