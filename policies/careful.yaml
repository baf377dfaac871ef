# As default, and a small model on this machine flags more decoys, and removes a few.
# It needs no key. Install it with: pip install 'abstention-guard[local]'
extends: default
checker: local
