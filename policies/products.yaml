# An example for product pages: a missing price is better than a wrong one.
# Try it with: guard serve --upstream URL --policy policies/products.yaml
extends: default

fields:
  # Null a price even when it is only in doubt.
  /price: {doubtful: nullify}
  # A wrong feature does little harm: keep it, and flag it. `*` is any one key or index.
  /features/*: {unsupported: flag}
  # The app asks the model to make this up, so there is nothing to check it against.
  /slug: {check: false}
