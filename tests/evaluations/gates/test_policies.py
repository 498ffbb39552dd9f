import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluations.gates.models import StoredPolicy
from evaluations.gates.policy import parse
from governance.files.rows import FileError
from tests.builders import EMTALA, choices, store_pack

RULE = '[[rule]]\npack = "pack"\n'
GOOD = f"{RULE}at_least = 0.5\n"


@pytest.fixture
def pack(installed):
    return store_pack(choices(20, specialty="cardiology"))


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("", "there is no [[rule]]"),
        ("[[rule]\n", "not valid TOML: Expected ']]' at the end of an array declaration (at line 1"),
        ('[rule]\npack = "pack"', "rule: should be a valid list"),
        (b"# caf\xe9\n" + GOOD.encode(), "line 1: the text is not UTF-8"),
        (f"stop_erly = true\n{GOOD}", "Did you mean 'stop_early'?"),
        (f'stop_early = "no"\n{GOOD}', "stop_early: should be a valid boolean"),
        (f"{GOOD}stop_early = true", "belongs above the first [[rule]]"),
        (f"{GOOD}{RULE}at_lest = 0.5", "rule 2: 'at_lest' is not a setting here. Did you mean 'at_least'?"),
        (RULE, "give exactly one of"),
        (f"{GOOD}bias_within = 0.1", "give exactly one of"),
        (f"{RULE}at_least = 80", "should be a share such as 0.8"),
        (f"{RULE}at_least = nan", "should be a share"),
        (f"{RULE}at_least = true", "should be a share"),
        (f"{RULE}at_least = -0.5", "cannot be negative"),
        (f"{GOOD}at_most = 0.4", "at_least must be below at_most"),
        ('[[rule]]\npack = "pak"\nat_least = 0.5', "Did you mean 'pack'?"),
        (f'{GOOD}metric = "scor"', "rule 1: 'scor' is not a metric that a rule can bound. Did you mean 'score'?"),
        (f'{GOOD}metric = "score.value"', "not a metric"),
        (f'{GOOD}metric = "by.harm_levl.0"', "Did you mean 'by.harm_level.*'?"),
        (f'{GOOD}metric = "by.harm_level."', "not a metric"),
        (f'{GOOD}metric = "by.harm_level.4"', "cannot follow"),
        (f'{GOOD}metric = "by.context.patients"', "Did you mean 'patient'?"),
        (f'{GOOD}metric = "by.specialty.Cardiolgy"', "Did you mean 'cardiology'?"),
        (f'{GOOD}metric = "by.specialty.cardio"', "Did you mean 'cardiology'?"),
        (f'{GOOD}metric = "rubric.safety"', "rubrics need a judge"),
        (f'{RULE}no_failure_on = ["{EMTALA}x"]', f"Did you mean '{EMTALA}'?"),
        (f'{RULE}not_worse_than = "x"', "go together"),
        (f'{RULE}not_worse_than = "x"\nmargin = 0.1', "There is no run 'x'"),
    ],
)
def test_a_fault_is_named_and_nothing_is_stored(add, pack, source, said):
    with pytest.raises(FileError) as raised:
        add(source)
    assert str(raised.value).startswith("policy.toml")
    assert said in str(raised.value)
    assert not StoredPolicy.objects.exists()


@pytest.mark.parametrize(
    ("rule", "warning"),
    [
        ("at_least = 0.9", "too few independent cases"),
        ('at_least = 0.5\nmetric = "by.specialty.radiology"', "no case for by.specialty.radiology"),
        ("bias_within = 0.1", "no variants"),
        (f'no_failure_on = "{EMTALA}"', f"no case on {EMTALA}"),
    ],
)
def test_a_rule_that_no_model_could_pass_is_pointed_out(add, pack, rule, warning):
    [found] = add(RULE + rule).warnings
    assert warning in found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_same_policy_from_any_editor_is_one_version(add, pack, encoding):
    source = f"# Niños\n{GOOD}"
    assert add(source).warnings == []
    again = add(source.replace("\n", "\r\n").encode(encoding))
    assert (again.changed, again.version, add(GOOD).version) == (False, 1, 2)


LINES = [
    RULE,
    "at_least = ",
    "rule = ",
    "pack = ",
    "no_failure_on = ",
    "0.5\n",
    "[1]\n",
    "{}\n",
    '"x"\n',
    "1979-05-27\n",
]


@given(st.lists(st.sampled_from(LINES), max_size=7).map("".join))
def test_any_text_is_a_policy_with_rules_or_a_named_fault(source):
    try:
        found = parse(source, "policy.toml").rule
    except FileError as error:
        found = str(error).startswith("policy.toml: ")
    assert found
