"""A supertagger and a parser that were trained on one treebank, for use on text."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from semparse.errors import LimitError, SemparseError
from semparse.treebank import evaluation, grammar, storage, supertagger
from semparse.treebank.browsing import Derivations, Treebank, tally
from semparse.treebank.parser import MAX_PARSED, SyntaxParser
from semparse.treebank.sentences import MAX_WORDS, Sentence, derived
from semparse.treebank.tokens import tokenise

Text = str | Sequence[str]  # running text, or its tokens
_MAX_CHARACTERS = 10_000


@dataclass(frozen=True)
class Supertag:
    word: str
    category: str  # in the best sequence
    probabilities: Mapping[str, float]  # of that category and its rivals, likeliest first


@dataclass(frozen=True)
class Training:
    sentences: int
    words: int
    categories: int
    derivations: Derivations


@dataclass(frozen=True)
class TreebankModel:
    tagger: supertagger.Supertagger
    counts: grammar.Counts

    @cached_property
    def parser(self) -> SyntaxParser:
        if not self.counts.roots:
            raise SemparseError(
                "this model cannot parse: no sentence of its treebank had a derivation"
            )
        return SyntaxParser(self.tagger, grammar.Grammar(self.counts))

    def tag(self, text: Text, beta: float = 0.1) -> list[Supertag]:
        """A word's rivals are the categories at least `beta` times as likely as its likeliest."""
        words, names = self._words(text, MAX_WORDS), self.tagger.names
        tagging, found = self.tagger.tag([words]), []
        for n, (word, best, near) in enumerate(
            zip(words, tagging.best, tagging.within(beta), strict=True)
        ):
            ranked = enumerate(zip(tagging.ranked[n], tagging.probabilities[n], strict=True))
            kept = {
                names[t]: round(float(p), 4) for rank, (t, p) in ranked if rank < near or t == best
            }
            found.append(Supertag(word, names[best], kept))
        return found

    def parse(self, text: Text) -> Sentence:
        """If no derivation spans it, the sentence has only its best supertags."""
        words = self._words(text, MAX_PARSED)
        if derivation := next(self.parser.parse([words])):
            return derived(derivation, "parsed")
        categories = [self.tagger.categories[tag] for tag in self.tagger.tag([words]).best]
        return Sentence(words, categories, provenance="parsed")

    def evaluate_tagger(self, treebank: Treebank) -> evaluation.TaggerScores:
        return evaluation.tagger_scores(self.tagger, treebank.sentences)

    def evaluate_parser(self, treebank: Treebank, tagged: bool = True) -> evaluation.ParserScores:
        """Unless `tagged`, each word has all the categories that it was seen with."""
        parse = self.parser.parse if tagged else self.parser.parse_untagged
        return evaluation.parser_scores(parse, treebank.sentences)

    def _words(self, text: Text, most: int) -> Sequence[str]:
        if len(text) > _MAX_CHARACTERS:
            raise LimitError(f"a sentence has at most {_MAX_CHARACTERS:,} characters")
        words = tokenise(text, self.tagger.dictionary) if isinstance(text, str) else text
        if not (words and all(words)):
            raise SemparseError("the sentence is empty, or one of its tokens is")
        if len(words) > most:
            raise LimitError(
                f"this has {len(words)} words, and the limit is {most}; give one sentence"
            )
        return words


def train(treebank: Treebank, out: Path, epochs: int, progress: Callable[[str], None]) -> Training:
    treebank.check_destination(out)
    progress(f"derivations: {len(treebank.sentences):,} sentences")
    sentences = list(treebank.find())
    counts = grammar.counted(s.derivation for s in sentences if s.derivation)
    tagger = supertagger.trained(sentences, epochs, progress)
    storage.save(out, tagger, counts)
    words = sum(len(sentence.words) for sentence in sentences)
    return Training(len(sentences), words, len(tagger.names), tally(sentences))
