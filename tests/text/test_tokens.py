import pytest

from semparse.text.tokens import split, tokenize


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Which  states\tborder\u00a0Idaho?!", "which states border idaho"),
        ("don't DON’T", "do n't do n't"),
        ("what's Texas' capital", "what 's texas 's capital"),
        ("Coeur d'Alene, Winston-Salem", "coeur d alene winston salem"),
        ("St. Louis, U.S.A.", "st louis usa"),
        ("Québec que\u0301bec Łódź Straße", "quebec quebec lodz strasse"),
        ("c# and C++", "c# and c++"),
        ("500,000, 3.5. -85 .5", "500,000 3.5 -85 .5"),
        ("10-20 21st 50k", "10 20 21st 50 k"),
        ("area>=5%", "area >= 5 %"),
        ("我爱Utah。", "我 爱 utah"),
        ("Ｕｔａｈ １２", "utah 12"),
        ("\ufeffUtah\u200b", "utah"),
        (" ?… ", ""),
    ],
)
def test_split(text, keys):
    assert split(text) == tuple(keys.split())


@pytest.mark.parametrize("quotes", ['""', "''", "“”", "‘’"])
def test_a_quotation_is_remembered_as_typed(quotes):
    tokens = tokenize(f"named {quotes[0]}New York{quotes[1]}?")
    assert [(token.key, token.text, token.quotation) for token in tokens] == [
        ("named", "named", ""),
        ("new", "New", "New York"),
        ("york", "York", "New York"),
    ]
