"""Requests that go through a real proxy into a store, each with the model's answer."""

from tests.support.lamp import INVENTED, PAGE, SCHEMA, extraction

LINES = {
    "type": "object",
    "properties": {
        "lines": {"type": "array", "items": SCHEMA},
        "size": {"enum": ["S", "M", None]},
        "made": {"type": ["string", "null"], "format": "date"},
    },
}
MARKUP = "[bold]Lamp\x1b[31m \ud800"
ORDER = "Order of 3 March 2025\n\n| Name | Price |\n|---|---|\n| Lamp | 49.90 |\n| Shade | 12.00 |"
LOOK_UP = {"id": "c1", "type": "function", "function": {"name": "look_up", "arguments": '{"q": "lamp"}'}}
IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}


def _price(page, price, **options):
    return extraction(user=page, **options), {"price": price}


def _talk(*messages):
    return {**extraction(), "messages": [{"role": role, **rest} for role, rest in messages]}


TRAFFIC = {
    "invented": (extraction(), INVENTED),
    # This shop calls what everyone pays its regular price.
    "false_alarm": _price("Alder lamp\nRegular price: $80.00\nSale price: $64.00", 80),
    "passed": _price("Birch lamp\nKrona tier: $31.00\nShips in a box.", 31),
    "twice": _price("Cedar lamp\nKrona tier: $31.00\nZelda tier: $31.00", 31),
    "sum": (
        extraction({"type": "object", "properties": {"payable": {"type": ["number", "null"]}}}, user=ORDER),
        {"payable": 61.9},
    ),
    "rows": (
        extraction(LINES, user=ORDER),
        {
            "lines": [{"name": "Lamp", "price": 49.9}, {"name": "Shade", "price": 17.35}],
            "size": "XL",
            "made": "2025-03-03",
            "extra": "Lamp",
        },
    ),
    "odd_key": (extraction({"type": "object"}), {"a/b: [x]\n#\u202e": "ZX-99817", "sku": MARKUP}),
    "path": (extraction(system=None, user="notes.txt"), {"name": "notes.txt", "sku": "ZX-99817"}),
    "made_up": (extraction(user="Suggest a lamp that we could sell."), INVENTED),
    "tool": (
        _talk(
            ("user", {"content": "Find the lamp."}),
            ("assistant", {"content": "It may be ZX-99817.", "tool_calls": [LOOK_UP]}),
            ("tool", {"tool_call_id": "c1", "content": PAGE}),
        ),
        INVENTED,
    ),
    "few_shot": (
        _talk(
            ("user", {"content": "Oak lamp\nSKU: ZX-99817"}),
            ("assistant", {"content": '{"name": "Oak lamp", "sku": "ZX-99817"}'}),
            ("user", {"content": [{"type": "text", "text": each} for each in PAGE.split("\n")]}),
        ),
        INVENTED,
    ),
    "given": (extraction(user="Describe the lamp.", guard={"source": PAGE}), INVENTED),
    "json_mode": ({**extraction(), "response_format": {"type": "json_object"}}, INVENTED),
    "image": (extraction(user=[{"type": "text", "text": PAGE}, IMAGE]), INVENTED),
}

_TOOL = {"name": "product", "input_schema": SCHEMA}
_EARLIER = {"type": "tool_use", "id": "t1", "name": "product", "input": {"sku": "ZX-99817"}}
ANTHROPIC = {
    "model": "scripted",
    "max_tokens": 100,
    "system": "Help the shop's staff.",
    "tools": [_TOOL],
    "tool_choice": {"type": "tool", "name": "product"},
    "messages": [
        {"role": "user", "content": "Oak lamp\nSKU: ZX-99817"},
        {"role": "assistant", "content": [_EARLIER]},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1", "content": "Saved."}]},
        {"role": "user", "content": PAGE},
    ],
}
