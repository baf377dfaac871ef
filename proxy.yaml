# guard serve --config proxy.yaml
# The top level is the default route, at /v1. Paths are relative to this file.

upstream:
  base_url: https://api.openai.com/v1
  # Without api_key, each client's own key is passed on. A value can name an environment variable:
  # api_key: ${OPENAI_API_KEY}
policy: default
# With an api_key, say who may spend it. Clients send one of these as their API key (docs/running.md):
# client_keys: ${GUARD_CLIENT_KEY}
# That key buys only calls to a model, unless you list more:
# allowed_endpoints: [GET /responses/*, /files*]

# Reports go to this SQLite file, or to a postgresql:// URL. Without it they stay in memory (docs/running.md).
store: guard.db
# The page at /guard/ opens with the link that guard prints. Beyond loopback it needs a key:
# admin_keys: ${GUARD_ADMIN_KEY}

# Each route is served at /<name>/v1, and inherits whatever it does not set.
routes:
  products:
    policy: policies/products.yaml
  invoices:
    policy: policies/invoices.yaml
  shadow:
    policy: shadow
