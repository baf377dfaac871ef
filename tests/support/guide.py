"""A page with one value of each standing. The rules accept the author, who is a decoy."""

PAGE = "Harbor desk lamp\nPrice: $49.90\nOur guide was put together with Ines Duarte, who took the pictures."
DATA = {"price": 49.9, "author": "Ines Duarte", "sku": "ZX-1991"}
BY_RULES = {**DATA, "sku": None}
GUARDED = {**BY_RULES, "author": None}
REFUSAL = {"author": ("other_role", "Ines Duarte, who took the pictures")}
SCHEMA = {"type": "object", "properties": {key: {"type": ["string", "number", "null"]} for key in DATA}}
