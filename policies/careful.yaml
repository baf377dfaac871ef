# As default, and a small model on this machine flags more decoys, and removes a few.
# It needs no key. Install it in guard's folder with: pip install '.[local]'
extends: default
checker: local
