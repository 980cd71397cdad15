import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from semparse.api.treebanks import read_treebank
from semparse.ccg.categories import Atom, Functor
from semparse.ccg.records import from_record, to_record
from semparse.errors import SemparseError, SourceError
from semparse.treebank.categories import conjunct, label, read_category

AUTO = (Path(__file__).parent / "derivations.auto").read_text(encoding="utf-8")
COLUMNS = (
    "### a comment\n# newdoc id = p00/d0001\n# tok:gold\tcat:gold\n"
    "New~York\tNew~York\tnew~york\tGPE\tn\tcity.n.01\t[]\n"
    "sleeps\tsleeps\tsleep\tENS\ts:dcl\\np\tsleep.v.01\t[Agent]\n\n"
    "#\t#\t#\tNIL\tnp\tO\t[]\n"
)
PROLOG = r""":- op(601, xfx, (/)).
% a comment
id('p00/d0001', 1).
ccg(1,
 rp(s:dcl,
  ba(s:dcl,
   ba(np,
    lx(np, n, t(n, 'O\'Hara', [lemma:'o\'hara', verbnet:['A', 'B'], from:0])),
    conj(np\np, np, t(,, ',', [lemma:']']), t(np, 'it''s', []))),
   t(s:dcl\np, sleep, [])),
  t(., '.', []))).
"""


def test_both_notations_give_one_category():
    assert read_category(r"(s:dcl\np)/np") == read_category(r"(S[dcl]\NP)/NP")
    assert read_category(r"S[dcl]\NP[conj]") == conjunct(read_category(r"S[dcl]\NP"))
    assert str(read_category(r"s\np/lrb/:")) == r"((S\NP)/LRB)/:"


def test_a_category_is_read_back_from_its_label():
    generator = random.Random(0)

    def drawn(depth):
        if not depth or generator.random() < 0.3:
            return generator.choice([Atom("S", "dcl"), Atom("NP"), Atom(","), Atom("conj")])
        return Functor(drawn(depth - 1), generator.choice("/\\"), drawn(depth - 1))

    for category in (drawn(4) for _ in range(200)):
        assert read_category(label(category)) == category
        assert read_category(label(conjunct(category))) == conjunct(category)


def test_columns(treebank_of):
    first, second = treebank_of(COLUMNS).sentences
    assert (str(first), first.name) == (r"New~York|N sleeps|S[dcl]\NP", "p00/d0001")
    assert (str(second), second.where[-2:], second.derivation) == ("#|NP", ":7", None)


def test_prolog(treebank_of):
    [sentence] = treebank_of(PROLOG).sentences
    assert str(sentence) == r"O'Hara|N ,|, it's|NP sleep|S[dcl]\NP .|."
    rules = [node.step.name for node in sentence.derivation.nodes() if node.children]
    assert rules == ["lx", "Φ", "<", "<", "rp"]
    assert "(<T NP[conj] 1 2>" in sentence.auto()


def test_auto_is_written_as_it_was_read(treebank_of):
    sentences = treebank_of(AUTO).sentences
    assert "".join(sentence.auto() for sentence in sentences) == AUTO
    rules = {node.step.name for s in sentences for node in s.derivation.nodes() if node.children}
    assert rules == {">", "<", ">B", ">T", "Φ", "lx", "lp", "rp", "tc"}


def test_a_treebanks_steps_round_trip_through_json(treebank_of):
    for sentence in treebank_of(AUTO).sentences:
        again = from_record(json.loads(json.dumps(to_record(sentence.derivation))))
        assert replace(sentence, derivation=again).auto() == sentence.auto()


def test_induced_derivations_stay_induced(toy, tmp_path):
    original = read_treebank(toy)
    written = original.write_auto(tmp_path / "new" / "toy.auto")
    assert (written.given, written.induced, written.missing) == (0, 30, [])
    again = read_treebank(tmp_path).sentences
    assert list(map(str, again)) == list(map(str, original.sentences))
    assert {sentence.provenance for sentence in again} == {"induced"}
    assert [s.dependencies() for s in again] == [s.dependencies() for s in original.find()]


@pytest.mark.parametrize("text", [COLUMNS, PROLOG, AUTO], ids=["columns", "prolog", "auto"])
def test_files_as_people_save_them(treebank_of, text):
    clean = list(map(str, treebank_of(text).sentences))
    for saved in ("\ufeff" + text.replace("\n", "\r\n"), f"\n \n{text}\n\n\n", text.rstrip()):
        assert list(map(str, treebank_of(saved).sentences)) == clean
    for encoding in ("utf-16", "utf-16-le"):
        with pytest.raises(SemparseError, match="save it as UTF-8"):
            treebank_of(text, encoding)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (COLUMNS.replace("s:dcl\\np", "s:dcl\\"), 5, "is not a category"),
        (COLUMNS.replace("\tENS", ""), 5, "6 column"),
        (COLUMNS.replace("\nsleeps", "\n"), 5, "no word"),
        ("\n\nAnn sleeps\n", 3, "1 column"),
        ("a\tN\n" * 400, 301, "at most 300 words"),
        ("a\t" + "(" * 5000, 1, "at most 300 characters"),
        (PROLOG.replace("t(np,", "t((np,"), 9, "is not a category"),
        (PROLOG.replace("sleep, []))", "sleep, [])"), 10, "unexpected"),
        (PROLOG.rstrip()[:-3], 11, "end of input"),
        (AUTO.replace("<T S[dcl]/NP 1 2>", "<T S[dcl]/NP 1 1>"), 6, "announces 1"),
        (AUTO.replace("VBD VBD rose", "VBD rose"), 4, "unexpected"),
        (AUTO.replace("<T S/(S\\NP)", "<T S/(S\\NP"), 6, "is not a category"),
        (AUTO.rstrip()[:-1], 8, "end of input"),
        ("(<T N 0 1> " * 3000 + "(<L N X X a N>)" + " )" * 3000, 1, "nested at most"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_malformed_treebank_gives_file_and_line(treebank_of, text, line, message):
    with pytest.raises(SourceError, match=message) as caught:
        treebank_of(text)
    assert f"treebank.txt:{line}:" in str(caught.value)


def test_a_treebank_with_nothing_in_it(treebank_of, tmp_path):
    with pytest.raises(SemparseError, match="has no sentences"):
        treebank_of("# only a comment\n")
    with pytest.raises(SemparseError, match="has no file that ends in"):
        read_treebank(tmp_path)


def test_browsing(toy):
    treebank = read_treebank(toy)
    assert list(treebank.lookup("Saw").items()) == [(r"(S[dcl]\NP)/NP", 5), ("N", 2)]
    assert treebank.categories()["conj"] == {"and": 2}
    assert [s.words[0] for s in treebank.find("saw", "n")] == ["We", "The"]
