"""The files that `guard init` writes."""

import json

from guard.config.json_schema import policy_schema, proxy_schema

_PROXY = """\
# yaml-language-server: $schema=proxy.schema.json
# Start it with: guard serve --config proxy.yaml
# Paths are relative to this file. guard reads it again when it changes.

upstream:
  base_url: {upstream}
  # Without api_key, each client's own key is passed on. A value can name an environment variable:
  # api_key: ${{OPENAI_API_KEY}}
# With an api_key, say who may spend it. Clients send one of these as their API key:
# client_keys: ${{GUARD_CLIENT_KEY}}

# shadow only reports: requests and data stay as they are.
# To enforce, once replay and bench look right, change this to policy.yaml.
policy: shadow

store:
  # For several replicas: postgresql://user:password@host/name
  database: guard.db
  # This writes the WHOLE TEXT of each checked request to the database, which replay and export need.
  # Keep the file out of version control. With false, only the outputs and short quotes are kept.
  keep_sources: true
  retention_days: 30

# The page at /guard/ shows what is stored. Open it with the link that guard prints, or set a key:
# admin_keys: ${{GUARD_ADMIN_KEY}}

# A route is served at /<name>/v1, and inherits whatever it does not set:
# routes:
#   invoices:
#     policy: policy.yaml
"""

_POLICY = """\
# yaml-language-server: $schema=policy.schema.json
# The policy that you will enforce. Try it on stored traffic with: guard replay --policy policy.yaml
extends: default

unsupported: nullify  # A value that the source does not support: nullify, flag or reject.
doubtful: flag        # A value that guard is not sure about.
on_required: flag     # A value that should go, where the schema forbids null.

# A second model catches real values in the wrong role. This asks it at your upstream, with each
# request's own key, as `guard serve --checker MODEL` does. Its calls are billed to that key.
# checker: {model: gpt-4o-mini, via: upstream}

# Count only some messages as the source:
# source:
#   roles: [user, tool]

# Settings for one kind of call, by its name in the reports. `guard suggest --write` adds field lines here.
# calls:
#   Invoice: {unsupported: nullify}
#   Draft: {task: other}

# Correct single fields of every call, by JSON Pointer:
# fields:
#   /price:
#     labels: [now, our price]       # Your documents' words for this field,
#     not_labels: [was, list price]  # and for what is mistaken for it.
#   /total: {computed: true}         # The model may work it out.
#   /lines/*/note: {check: false}    # The model makes it up. * is any one key or index.
"""

# The store, the bench's output and cases hold whole documents.
IGNORED = ("guard.db*", "guard-bench/", "cases.jsonl", "*.twins.jsonl")


def starter_files(upstream: str) -> dict[str, str]:
    """Each file's text, by name."""
    return {
        "proxy.yaml": _PROXY.format(upstream=json.dumps(upstream)),
        "policy.yaml": _POLICY,
        ".gitignore": "\n".join(["# These hold whole documents.", *IGNORED, ""]),
        "proxy.schema.json": json.dumps(proxy_schema(), indent=2) + "\n",
        "policy.schema.json": json.dumps(policy_schema(), indent=2) + "\n",
    }
