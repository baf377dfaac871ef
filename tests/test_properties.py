"""What must hold for every source, schema and output. Seeded, so that a run can be repeated."""

import jsonschema
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import guard
from guard.schema import widen

seeded = settings(derandomize=True, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck))

FRAGMENTS = [
    *("Total: 1,250.00", "Was $493", "Price: $399", "by Ida Lund", "4 March 2026", "Qty 3", "AB-1234", "N/A"),
    *(
        "<td>",
        "</td>",
        "<tr>",
        "<p class='old'>",
        "</p>",
        "<del>",
        "</del>",
        "<script>",
        "</script>",
        "&amp;",
    ),
    *('{"name": "Ida\\u0020Lund", "total": 1250}', '{"a": [', '"b": "', "}", "| a | b |", "|---|---|", "# "),
    *("ﬁ", "\u00ad", "İ", "e\u0301", "\ud83d", "青空", "\r\n", "\n", "\n", " ", ", ", "User: ", "not "),
]
KEYS = ["total", "price", "name", "date", "sku", "lines", "quantity", "summary", "paid", "a/b~"]
SCALARS = {
    "string": st.sampled_from(["Ida Lund", "Per Holm", "2026-03-04", "AB-1234", "AB-1235", "N/A", "", "青空"])
    | st.text(max_size=12),
    "number": st.sampled_from([1250, 493.0, 399, 3, 0, 17.5, 10**40]),
    "boolean": st.booleans(),
}
sources = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=6), max_size=30).map("".join)


@st.composite
def schemas_with_data(draw, depth=0):
    shapes = ["object"] if depth == 0 else [*SCALARS, *(["object", "array"] if depth < 3 else [])]
    shape = draw(st.sampled_from(shapes))
    schema = {"type": shape}
    if shape == "object":
        members = draw(st.dictionaries(st.sampled_from(KEYS), schemas_with_data(depth + 1), max_size=4))
        schema["properties"] = {key: member[0] for key, member in members.items()}
        schema["required"] = [key for key in members if draw(st.booleans())]
        schema["minProperties"] = draw(st.integers(0, len(members)))
        data = {key: member[1] for key, member in members.items()}
    elif shape == "array":
        members = draw(st.lists(schemas_with_data(depth + 1), min_size=1, max_size=3))
        data, item_schemas = [member[1] for member in members], [member[0] for member in members]
        schema |= {"prefixItems": item_schemas} if draw(st.booleans()) else {"items": {"anyOf": item_schemas}}
        schema["minItems"] = draw(st.integers(0, len(data)))
    else:
        data = draw(SCALARS[shape])
        schema |= draw(st.sampled_from([{}, {}, {"default": data}, {"enum": [data, "other"]}]))
    if depth and draw(st.booleans()):
        schema = {draw(st.sampled_from(["anyOf", "oneOf"])): [schema, {"type": "null"}]}
    return schema, data


@seeded
@given(sources, st.lists(sources, max_size=2), schemas_with_data())
def test_what_holds_for_every_check(source, more_sources, case):
    """One test for all properties, as drawing an example costs more than checking it."""
    schema, data = case
    validator = jsonschema.Draft202012Validator

    once = guard.check(source, data, schema).data
    assert validator(schema).is_valid(once), "guarded data fits the app's schema"
    assert guard.check(source, once, schema).data == once, "guarding twice changes nothing more"
    assert validator(widen(schema)).is_valid(data), "a widened schema accepts all that the original did"

    texts = [source, *more_sources]
    report = guard.check([{"role": "user", "content": text} for text in texts], data, schema).report
    for evidence in (evidence for entry in report.fields for evidence in entry.evidence):
        assert texts[evidence.message][evidence.start : evidence.end] == evidence.quote
