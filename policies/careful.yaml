# As default, and a small model on this machine flags many more decoys, and removes the plainest.
# It needs no key. Install it in guard's folder with: pip install '.[local]'
extends: default
checker: local
