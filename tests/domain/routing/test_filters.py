import json
import weakref
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hookline.domain.json_text import write_exactly
from hookline.domain.routing.budget import Budget, OverBudget
from hookline.domain.routing.channels import check_channels, read_channels
from hookline.domain.routing.filters import check_filter, compiled
from hookline.domain.routing.subscription import EventFacts, Subscription, SubscriptionIndex
from hookline.errors import Invalid

ANY_TYPE = frozenset("*")


def matches(condition, data):
    """Both are JSON."""
    return Subscription(ANY_TYPE, filter=f'{{"data": {condition}}}').matches(EventFacts("a", data=data))


@pytest.mark.parametrize(
    ("condition", "yes", "no"),
    [
        ("1", ["1", "1.0", "10e-1", "[2, 1]", "[[1]]"], ["true", '"1"', "[]", '{"a": 1}', "1.0000000000000000000001"]),
        ("false", ["false"], ["0", "null", '""']),
        ('{"a": null}', ['{"a": null}'], ["{}", "null"]),
        ("9007199254740993", ["9007199254740993.0"], ["9007199254740992"]),
        ('{"$gt": 1e400}', ["2e400", "1" + "0" * 5000, "1e" + "9" * 30], ["1e400", '"z"', "-1e" + "9" * 30]),
        ('{"$gt": 0, "$lt": 1e-400}', ["1e-401", "1e-" + "9" * 30], ["0e" + "9" * 30, "[0, 1]"]),
        ('{"$gte": "2026-02"}', ['"2026-02-01"'], ['"2026-01-31"', "3000"]),
        ('{"$prefix": "é"}', ['"\\u00e9t\\u00e9"', '"é\\ud83d"'], ['"e"', "1"]),
        ('{"a": {"b": {"$ne": 1}}}', ["{}", "7", '{"a": {"b": "1"}}'], ['{"a": {"b": 1}}']),
        ('{"a": {"$nin": [1, "x"]}}', ["{}", '{"a": true}', '{"a": [1, 2]}'], ['{"a": "x"}', '{"a": [1]}']),
        ('{"a": {"$exists": true}}', ['{"a": null}', '{"a": []}'], ["{}"]),
        ('{"a": {}}', ['{"a": 1}'], ["{}"]),
        ('{"sku": "a", "n": 2}', ['[{"sku": "a", "n": 2}]'], ['[{"sku": "a", "n": 1}, {"sku": "b", "n": 2}]']),
        ('{"$not": "test"}', ['["a"]', "[]"], ['["a", "test"]']),
        ('{"$and": ["a", "b"]}', ['["b", "a"]'], ['["a"]']),
        ('{"$or": [{"a": 1}, {"b": 1}]}', ['{"b": 1}'], ['{"a": 2}']),
        ("[1, 2]", ["[1, 2.0]", "[[1, 2]]"], ["1", "[2, 1]", "[true, 2]"]),
        ('{"$eq": {"a": 1}}', ['{"a": 1}'], ['{"a": 1, "b": 2}']),
        ("7", ["[" * 500 + "7" + "]" * 500], []),
    ],
)
def test_the_language(condition, yes, no):
    assert [data for data in yes + no if matches(condition, data)] == yes


def nested(levels):
    return {"a": nested(levels - 1)} if levels else 1


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ({"data": {"n": {"$gtee": 1}}}, "filter.data.n.$gtee: there is no such operator"),
        ({"amount": 1}, 'filter.amount: a filter is matched against "type" and "data"'),
        ({"$or": [{"type": "a"}, {"amount": 1}]}, "filter.$or[1].amount"),
        ({"$not": 1}, "give an object"),
        ({"$and": []}, "one or more"),
        ({"type": {"$in": "a"}}, "give a list"),
        ({"type": {"$gt": None}}, "a number or a string"),
        ({"type": {"$prefix": 1}}, "give a string"),
        ({"type": {"$exists": 1}}, "true or false"),
        ({"data": nested(16)}, "16 levels"),
        ({"data": {"$eq": nested(200)}}, "16 levels"),
        ({"data": {str(n): n for n in range(101)}}, "100 conditions"),
        ({"data": "x" * 8192}, "the limit is 8,192"),
        ({"data": Decimal("1e9999999999999999")}, "exponent"),
        ({"data": object()}, "cannot be written as JSON"),
    ],
)
def test_a_bad_filter_is_refused_by_name(written, said):
    with pytest.raises(Invalid) as caught:
        check_filter(written)
    assert said in caught.value.detail


def test_a_filter_at_its_limits_is_taken():
    for written in ({"data": nested(15)}, {"data": {str(n): n for n in range(100)}}, {"data": "x" * 8181}):
        assert check_filter(written) == written


def test_a_long_array_is_paid_for_before_it_is_searched():
    subscription = Subscription(ANY_TYPE, filter='{"data": {"$gt": 1}}')
    event = EventFacts("a", data=json.dumps([0] * 1000))
    assert not subscription.matches(event, Budget(2000))
    with pytest.raises(OverBudget):
        subscription.matches(event, Budget(500))


def test_channels_as_people_and_databases_write_them():
    for text in ("p1,org/2", " p1 , org/2 ", '["p1", "org\\/2"]', "{p1,org/2}"):
        assert read_channels(text) == ["p1", "org/2"]
    assert read_channels("") == read_channels("[]") == read_channels("{}") == []
    assert check_channels([" p1", "p1"]) == ["p1"]
    for names in ([""], ["a b"], ["x" * 129], [str(n) for n in range(11)]):
        with pytest.raises(Invalid):
            check_channels(names)


# The model: the rules as docs/routing.md states them, with no compiling, index or budget.

MISSING = object()


def kind(value):
    return "number" if type(value) in (int, Decimal) else type(value)


def plain(value):
    if isinstance(value, list):
        return [plain(each) for each in value]
    return kind(value), Fraction(value) if kind(value) == "number" else value


def is_for_whole_arrays(name, operand):
    return name in ("$and", "$or", "$not", "$exists") or (name in ("$eq", "$ne") and isinstance(operand, list))


def model(condition, value):
    if not isinstance(condition, dict):
        condition = {"$eq": condition}
    if isinstance(value, list) and not all(is_for_whole_arrays(*each) for each in condition.items()):
        return any(model(condition, each) for each in value)
    return all(holds(name, operand, value) for name, operand in condition.items())


def holds(name, operand, value):
    def equals(other):
        return any(plain(each) == plain(other) for each in [value, *(value if isinstance(value, list) else [])])

    def ordered(compare):
        return kind(value) == kind(operand) and compare(plain(value)[1], plain(operand)[1])

    rules = {
        "$eq": lambda: equals(operand),
        "$ne": lambda: not equals(operand),
        "$in": lambda: any(map(equals, operand)),
        "$nin": lambda: not any(map(equals, operand)),
        "$gt": lambda: ordered(lambda a, b: a > b),
        "$gte": lambda: ordered(lambda a, b: a >= b),
        "$lt": lambda: ordered(lambda a, b: a < b),
        "$lte": lambda: ordered(lambda a, b: a <= b),
        "$prefix": lambda: isinstance(value, str) and value[: len(operand)] == operand,
        "$exists": lambda: (value is not MISSING) == operand,
        "$and": lambda: all(model(each, value) for each in operand),
        "$or": lambda: any(model(each, value) for each in operand),
        "$not": lambda: not model(operand, value),
    }
    if name in rules:
        return rules[name]()
    return model(operand, value.get(name, MISSING) if isinstance(value, dict) else MISSING)


# Few different values, so that filters and data often meet.
NUMBERS = st.sampled_from([0, 1, Decimal("1.0"), Decimal("1.00000000000000000001"), 2**53, 2**53 + 1])
STRINGS = st.sampled_from(["", "1", "a", "ab"])
SCALARS = st.none() | st.booleans() | NUMBERS | STRINGS
KEYS = st.sampled_from("ab")
DATA = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=6)
LISTS = st.lists(SCALARS, max_size=3)
COMPARISONS = st.one_of(
    st.tuples(st.sampled_from(["$eq", "$ne"]), SCALARS | LISTS),
    st.tuples(st.sampled_from(["$in", "$nin"]), LISTS),
    st.tuples(st.sampled_from(["$gt", "$gte", "$lt", "$lte"]), NUMBERS | STRINGS),
    st.tuples(st.just("$prefix"), STRINGS),
    st.tuples(st.just("$exists"), st.booleans()),
)


def objects(inner):
    logic = st.tuples(st.sampled_from(["$and", "$or"]), st.lists(inner, min_size=1, max_size=2))
    members = st.tuples(KEYS | st.just("$not"), inner) | logic | COMPARISONS
    return st.lists(members, min_size=1, max_size=2).map(dict)


CONDITIONS = SCALARS | objects(SCALARS | objects(SCALARS | objects(SCALARS)))
CHANNELS = st.frozensets(st.sampled_from("xyz"), max_size=2)


@given(
    st.lists(st.tuples(CONDITIONS, st.just(frozenset()) | CHANNELS), min_size=3, max_size=6),
    st.lists(DATA, min_size=4, max_size=8),
    CHANNELS,
)
def test_the_matcher_and_its_index_agree_with_the_model(webhooks, events, channels):
    subscriptions = [Subscription(ANY_TYPE, own, write_exactly({"data": each}, "filter")) for each, own in webhooks]
    index, widened = SubscriptionIndex(subscriptions, Budget()), subscriptions[0].widened(subscriptions[1])
    for data in events:
        event = EventFacts("a", list(channels), write_exactly(data, "data"))
        expected = [at for at, (each, own) in enumerate(webhooks) if (not own or own & channels) and model(each, data)]
        assert [at for at, each in enumerate(subscriptions) if each.matches(event)] == expected
        assert index.matching(event, Budget()) == expected
        assert widened.matches(event) or not {0, 1} & set(expected)


@pytest.mark.parametrize(
    ("written", "data", "expected"),
    [
        ('{"data": {"form.id": 1}}', '{"form": {"id": 1}}', True),
        ('{"data": {"form.id": 1}}', '{"form": {"id": 2}}', False),
        ('{"data": {"form.id": 1}}', '{"form.id": 1}', True),
        ('{"data": {"form.id": 1}}', '{"form.id": 2, "form": {"id": 1}}', False),
        ('{"data.form.id": {"$gt": 0}}', '{"form": {"id": 1}}', True),
        ('{"data": {"$not": {"form.id": 1}}}', '{"form": {"id": 1}}', False),
        ('{"data": {"form.id": {"$exists": false}}}', '{"form": 7}', True),
        ('{"data": {"labels.example.com/team": "a"}}', '{"labels": {"example.com/team": "a"}}', True),
        ('{"data": {"items.sku": "b"}}', '{"items": [{"sku": "a"}, {"sku": "b"}]}', True),
        ('{"data": {"items[*].sku": "b"}}', '{"items": [{"sku": "a"}, {"sku": "b"}]}', True),
        ('{"data": {"items[1].sku": "b"}}', '{"items": [{"sku": "a"}, {"sku": "b"}]}', True),
        ('{"data": {"items.0.sku": "b"}}', '{"items": [{"sku": "a"}, {"sku": "b"}]}', False),
        ('{"data": {"items[0]": "a"}}', '{"items[0]": "a"}', True),
    ],
)
def test_a_key_with_dots_is_a_path_unless_the_data_has_that_very_key(written, data, expected):
    index = SubscriptionIndex([Subscription(frozenset("*"), filter=written)], Budget())
    assert bool(index.matching(EventFacts("a", data=data), Budget())) is expected


@pytest.mark.parametrize(
    ("condition", "most_kept"), [("x" * 8000, 200), ({"$or": [1] * 100}, 1100)], ids=["long", "many conditions"]
)
def test_compiled_filters_are_kept_up_to_a_total_size_and_while_they_are_in_use(condition, most_kept):
    texts = [json.dumps({"data": {f"key{n}": condition}}) for n in range(most_kept + 100)]
    index = SubscriptionIndex([Subscription(ANY_TYPE, filter=texts[0])], Budget())
    made = [weakref.ref(compiled(text)) for text in texts]
    assert sum(each() is not None for each in made) <= most_kept
    assert made[0]() is compiled(index.subscriptions[0].filter)
    assert made[-1]() is compiled(texts[-1])
