"""The lexicon format, from the text of a file to readings or to a placed error."""

import pytest

import semparse
from semparse.errors import SourceError

ONTOLOGY = """
:- type(state). :- type(city).
:- relation(real(entity)). :- relation(borders(entity, entity)). :- attribute(seat(state), city).
"""
HEADER = r"""@category S : t
@category NP : e
@let VP = S\NP
Utah => NP : utah:state
exists => VP : real
"""


@pytest.fixture
def forms(tmp_path):
    def forms(lexicon, sentence, header=HEADER):
        (tmp_path / "ontology.pl").write_text(ONTOLOGY)
        (tmp_path / "my.lex").write_bytes((header + lexicon).encode())
        with semparse.open(lexicon=tmp_path / "my.lex") as kb:
            try:
                return [reading.lf for reading in kb.parse(sentence, top=10)]
            except semparse.NoReadingError:
                return []

    return forms


@pytest.mark.parametrize(
    ("words", "spelled", "others"),
    [
        ("new york", ["New York", "new-york"], ["new", "york new"]),
        ("c#", ["C#"], ["c"]),
        ("纽约", ["纽约"], ["纽"]),
        ("que\u0301bec", ["québec", "QUEBEC"], []),
        ("québec", ["que\u0301bec"], []),
        ("cit(y|ies) | town[s]", ["city", "cities", "town", "towns"], ["cit", "city town"]),
        ("[the] big (apple | pear)", ["big apple", "the big pear"], ["the big"]),
        (r"a\|b", ["a|b"], ["a"]),
    ],
)
def test_words(forms, words, spelled, others):
    lexicon = f"{words} => NP : it:city  # a comment"
    assert [text for text in spelled + others if forms(lexicon, f"{text} exists")] == spelled


def test_a_byte_order_mark_windows_lines_and_a_continued_line(forms):
    text = f"\ufeff{HEADER}\n# note\nborders => VP/NP\n    : λy x. borders(x, y)\n"
    found = forms(text.replace("\n", "\r\n"), "Utah borders Utah", header="")
    assert found == ["borders(utah:state, utah:state)"]


@pytest.mark.parametrize(("weight", "order"), [("{-1}", 1), ("{+1}", -1)])
def test_both_senses_are_kept_in_order_of_weight(forms, weight, order):
    lexicon = f"washington => NP : wa:state\nwashington => NP : dc:city {weight}"
    assert forms(lexicon, "washington exists") == ["real(wa:state)", "real(dc:city)"][::order]


def test_a_bare_predicate_composes(forms):
    lexicon = """@raise NP => S/VP
        @start S/NP
        abuts => VP/NP : borders"""
    assert forms(lexicon, "Utah abuts") == ["λx. borders(x, utah:state)"]


@pytest.mark.parametrize(
    ("declaration", "mark", "harmonic", "crossed"),
    [
        ("", "", True, True),
        ("", "*", False, False),
        ("", "^", True, False),
        ("", "×", False, True),
        ("", "+", False, True),
        ("@slashes *", "", False, False),
        ("@slashes *", ".", True, True),
    ],
)
def test_modalities(forms, declaration, mark, harmonic, crossed):
    lexicon = f"@start S/NP, VP\nabuts => S/NP : state\n{declaration}\nnot => S/{mark}S : λp. ¬p"
    assert bool(forms(lexicon, "not abuts")) == harmonic
    assert bool(forms(lexicon, "not exists")) == crossed


def test_a_lexeme_gets_every_member_of_its_template(forms):
    lexicon = """@template verb(r) => VP/NP : λy x. r(x, y)
        @template verb(r) => VP : λx. ∃y. r(x, y)
        abuts => @verb(borders)"""
    assert forms(lexicon, "Utah abuts Utah") == ["borders(utah:state, utah:state)"]
    assert forms(lexicon, "Utah abuts") == ["∃x. borders(utah:state, x)"]


def test_a_unary_rule_adds_a_reading(forms):
    found = forms("@rule metonymy NP => NP : λx. seat(x) {-1}", "Utah exists")
    assert found == ["real(utah:state)", "real(seat(utah:state))"]


def test_only_declared_words_are_skipped(forms):
    assert forms("@skip oh | you know", "oh Utah you know exists") == ["real(utah:state)"]
    assert forms("@skip oh | you know", "Utah you exists") == []


def test_includes_are_relative_and_may_be_cyclic(forms, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "a.lex").write_text('@include "b.lex"\n@include "../my.lex"')
    (tmp_path / "more" / "b.lex").write_text('@include "a.lex"\nOhio => NP : ohio:state')
    assert forms('@include "more/a.lex"', "Ohio exists") == ["real(ohio:state)"]
    (tmp_path / "more" / "b.lex").write_text("\nOhio => NP")
    with pytest.raises(SourceError, match=r"b\.lex:2:"):
        forms('@include "more/a.lex"', "Ohio exists")


@pytest.mark.parametrize(
    ("marked", "message", "hint"),
    [
        ("a => VP/NP : ‸state", "type e → t, but e → e → t is needed", "for each slash"),
        ("a => S/ ‸: state", "unexpected", "a slash needs a category"),
        ("utah NP : utah:state‸", "unexpected end", "an arrow, =>"),
        ("a => NP‸", "unexpected end", "a colon and a meaning"),
        ("a => VP : λx. state(x‸", "unexpected end", "parenthesis"),
        ("a => VP\n  : λx. ‸stat(x)", "unknown constant stat", "did you mean state"),
        ("a => ‸PP : state", "unknown category PP", "@category PP"),
        ("a => @‸verb(borders)", "unknown template verb", "@template"),
        ('‸@includ "a"', "unexpected '@'", "@ statements"),
        ('@include ‸"absent.lex"', "no file absent.lex", "this file's folder"),
        ("[‸a] => NP : utah:state", "no word at all", "punctuation"),
        ("@raise NP => ‸S/NP", "is not NP raised", "T/(T\\X)"),
        ("@coordinate ‸NP", "does not end in t", "type-raised"),
        ("@rule r NP => S : λ‸x. x", "e → t is needed", "argument"),
    ],
)
def test_a_mistake_has_file_line_caret_and_hint(forms, tmp_path, marked, message, hint):
    """‸ marks where the caret belongs."""
    with pytest.raises(SourceError) as raised:
        forms(marked.replace("‸", ""), "Utah exists")
    before = (HEADER + marked[: marked.index("‸")]).split("\n")
    heading, _, caret, advice = str(raised.value).split("\n")
    assert heading.startswith(f"{tmp_path / 'my.lex'}:{len(before)}:")
    assert caret == " " * (4 + len(before[-1])) + "^"
    assert message in heading
    assert hint in advice


def test_the_caret_allows_for_wide_characters(forms):
    with pytest.raises(SourceError) as raised:
        forms("真理 => S/ : b", "Utah exists")
    assert str(raised.value).split("\n")[2] == "    " + " " * len("zhli => S/ ") + "^"


@pytest.mark.parametrize(
    ("lexicon", "message"),
    [
        ("(a|b)" * 20 + " => NP : utah:state", "more than 10,000 phrases"),
        ("a => S : (λx. x(x))(λx. x(x))", "never reduces"),
    ],
)
def test_a_runaway_entry_is_refused(forms, lexicon, message):
    with pytest.raises(SourceError, match=message):
        forms(lexicon, "Utah exists")
