# Lets the model abstain on every field, and fails the call rather than return an unsupported value.
extends: default
widen_schema: true
on_required: reject     # 422 when the app's schema has no room for the null
on_failure: reject      # 422 when guard could not check the reply
