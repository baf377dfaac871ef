from pathlib import Path

import pytest

from guard.config.policies import BUILT_IN, load_policy
from guard.errors import ConfigError
from guard.policy import FieldPolicy, Policy, field_policy, only_flags

POLICIES = Path(__file__).parents[2] / "policies"


def test_the_built_ins_do_what_their_names_say():
    assert load_policy(None).model_dump() == Policy().model_dump()
    assert only_flags(load_policy("shadow"))
    assert load_policy("shadow").instruction is False
    assert (load_policy("strict").widen_schema, load_policy("strict").on_required) == (True, "reject")
    assert all(load_policy(name) is load_policy(name) for name in BUILT_IN)


@pytest.mark.parametrize("path", sorted(POLICIES.glob("*.yaml")), ids=lambda path: path.name)
def test_every_shipped_policy_loads(path):
    assert load_policy(path).extends is None


def test_extends_merges_fields_and_source(tmp_path):
    (tmp_path / "base.yaml").write_text(
        "extends: strict\nsource: {roles: user}\nfields: {/a: {doubtful: reject}, /b: {check: false}}"
    )
    (tmp_path / "team").mkdir()
    (tmp_path / "team/own.yaml").write_text(
        "extends: ../base.yaml\nunsupported: flag\nsource: {tags: doc}\nfields: {/a: {check: true}}"
    )
    policy = load_policy("team/own.yaml", tmp_path)
    assert (policy.widen_schema, policy.source.roles, policy.source.tags) == (True, ("user",), ("doc",))
    a = field_policy(policy, ("a",))
    assert (a.check, a.doubtful, a.unsupported, a.on_required) == (True, "reject", "flag", "reject")
    assert field_policy(policy, ("b",)).check is False


def test_a_policy_object_can_extend():
    policy = load_policy(
        Policy(extends="shadow", unsupported="nullify", fields={"/a": FieldPolicy(check=False)})
    )
    assert (policy.instruction, policy.unsupported, list(policy.fields)) == (False, "nullify", ["/a"])
    assert load_policy("shadow").fields == {}


def test_a_circle_is_named(tmp_path):
    (tmp_path / "a.yaml").write_text("extends: b.yaml")
    (tmp_path / "b.yaml").write_text("\nextends: ./a.yaml")
    with pytest.raises(ConfigError, match=r"b\.yaml, line 2: extends: .*circle.*a\.yaml -> .*b\.yaml -> "):
        load_policy(tmp_path / "a.yaml")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\nunsuported: flag", "line 2: unsuported: unknown key. Did you mean 'unsupported'?"),
        ("doubtful: flagg", "line 1: doubtful: 'flagg' is not allowed. Did you mean 'flag'?"),
        ("doubtful: drop", "Choose from: nullify, flag, reject."),
        ("fields:\n  /a:\n    chek: no", "line 3: fields./a.chek: unknown key. Did you mean 'check'?"),
        ("source:\n  roles:\n  - user\n  - tools", "line 4: source.roles.1: 'tools' is not allowed. Did you"),
        (
            "fields:\n  /a: {}\n  price: {}",
            "line 3: fields.price: 'price' is not a JSON Pointer; write '/price'",
        ),
        ("doubtful: flag\n\ndoubtful: reject", "line 3: doubtful: this key is already set on line 1."),
        ("unsupported:\ndoubtful: flag", "line 1: unsupported: the value is missing"),
        ("source:\n\troles: user", "line 2: not valid YAML: found a tab"),
        ("fields: {/a: {check: no}\nx: 1", "line 2: not valid YAML"),
        ("```yaml\ndoubtful: flag\n```", "remove the Markdown code fence"),
        ("doubtful:\xa0flag\nunsupported: flag", "no-break spaces"),
        ("doubtful:flag", "with a space after each colon"),
        ("extends: stict", "line 1: extends: There is no policy named 'stict'. Did you mean 'strict'?"),
        ("extends: pp.yaml", "Did you mean 'p.yaml'?"),
        ("instruction: [a]", "line 1: instruction: "),
        ("instruction: !!python/name:os.getcwd", "tags are not supported"),
        ("fields: &f {/a: *f}", "refers to itself"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_fix(tmp_path, text, expected):
    path = tmp_path / "p.yaml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(ConfigError) as caught:
        load_policy(path)
    assert str(caught.value).startswith(str(path))
    assert expected in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_may_be_saved_and_typed_in_the_usual_ways(tmp_path, encoding):
    path = tmp_path / "p.yaml"
    path.write_bytes("---\r\nextends: Strict\r\ndoubtful: null\r\nsource:\r\nfields:\r\n".encode(encoding))
    policy = load_policy(path)
    assert (policy.widen_schema, policy.doubtful, policy.fields) == (True, "nullify", {})


@pytest.mark.parametrize(
    "policy", ["nothing", "no/such.yaml", "", "x" * 5000, "a\0b", 7, Policy(extends="x")]
)
def test_an_unknown_policy_is_a_config_error(policy):
    with pytest.raises(ConfigError):
        load_policy(policy)
