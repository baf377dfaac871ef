"""One small extraction, shared by the proxy's tests."""

PAGE = "Harbor desk lamp\nPrice: $49.90\nShips in a recycled box."
TRUE = {"name": "Harbor desk lamp", "price": 49.9, "sku": None}
INVENTED = {**TRUE, "sku": "ZX-99817"}
SCHEMA = {
    "type": "object",
    "properties": {
        "name": {"type": ["string", "null"]},
        "price": {"type": ["number", "null"]},
        "sku": {"type": ["string", "null"]},
    },
    "required": ["name", "price", "sku"],
}
REQUIRED_SKU = {**SCHEMA, "properties": {**SCHEMA["properties"], "sku": {"type": "string"}}}


def chat(system="Help the shop's staff.", user=PAGE, **options):
    messages = [{"role": "system", "content": system}] if system else []
    return {"model": "scripted", "messages": [*messages, {"role": "user", "content": user}], **options}


def extraction(schema=SCHEMA, **options):
    response_format = {"type": "json_schema", "json_schema": {"name": "product", "schema": schema}}
    return chat(response_format=response_format, **options)


def tool(name, schema=SCHEMA):
    return {"type": "function", "function": {"name": name, "parameters": schema}}
