# An example for product pages: a missing price is better than a wrong one.
# Try it with: guard serve --upstream URL --policy policies/products.yaml
extends: default

fields:
  /price:
    # Null a price even when it is only in doubt.
    doubtful: nullify
    # The shop's own words for what anyone pays today, and for its other prices.
    labels: [now, our price, sale price]
    not_labels: [was, list price, member price]
  # A wrong feature does little harm: keep it, and flag it. `*` is any one key or index.
  /features/*: {unsupported: flag}
  # The app asks the model to make this up, so there is nothing to check it against.
  /slug: {check: false}
