# Nulls what the source does not support, wherever the app's schema allows it.
instruction: true       # ask the model not to guess
widen_schema: false     # send the app's schema as it is
unsupported: nullify    # nullify | flag | reject
doubtful: flag
on_required: flag       # when the schema forbids null there: keep the value and flag it
action_tools: flag      # never change the arguments of a tool that the model chose in order to act
