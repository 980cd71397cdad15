"""Reads a question: every word is accounted for, or the question is declined with the cause."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from math import inf

from semparse.answering.language import Language
from semparse.answering.unknown_words import UnknownWords, whole_words
from semparse.ccg.categories import Atom
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry, Lexicon
from semparse.errors import FormError, LimitError, SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.logic.terms import App, Term
from semparse.logic.types import GENERIC
from semparse.parsing.parser import BEAM, Parser
from semparse.parsing.scoring import Candidate, Panel, Scorer
from semparse.scorers.model import Model
from semparse.text.lattice import Lattice, build_lattice
from semparse.text.tokens import Token, is_unspaced, length_in_words, tokenize
from semparse.text.units import segmented

MAX_CHARACTERS = 1_000
MAX_TOKENS = 60
READINGS = 5
NO_ARRANGEMENT = "The words are known, but not in this arrangement."
_WRITTEN_SEARCHES = ((BEAM, inf), (4 * BEAM, inf))  # a beam, and a gap in score
TAGGED_SEARCHES = ((4, 3.0), (5, 5.5), (5, 10.0))
_MARGIN = 1.5  # the room that a best reading must leave for its rivals
_FALLBACK_GAP = 4.0
_MAX_DROPPED = 3  # known words in a row
_MAX_TOKENS_TO_DROP_FROM = 30


@dataclass
class Interpretation:
    """With an `objection`, the candidates are guesses."""

    lattice: Lattice
    candidates: list[Candidate] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    objection: str = ""
    suggestions: list[str] = field(default_factory=list)
    ill_typed: bool = False
    unknown: str = ""  # the first words that were not understood
    taught: bool = False  # whether the reading is that of a taught example
    dangling: bool = False  # whether the objection is to a pronoun with no antecedent
    trust: float | None = None  # in a form that was taught or asked before, and so not parsed
    model: Model | None = None  # that gives the confidence, if not the language's own

    def is_guess(self) -> bool:
        return bool(self.objection) or self.ill_typed

    def object_to(self, unknown: Sequence[int], language: Language) -> None:
        unknown = whole_words(self.lattice, unknown)
        self.objection = language.say("Not understood: {}.", listed_words(self.lattice, unknown))
        end = next(position for position in count(unknown[0]) if position not in unknown)
        self.unknown = self.lattice.text(unknown[0], end)

    def ignored(self, candidate: Candidate) -> list[str]:
        """The words that a candidate dropped."""
        if candidate.links:
            return _words(self.lattice, candidate.links.account.ignored)
        extents = [range(leaf.start, leaf.end) for leaf in candidate.derivation.leaves()]
        extents += [range(span.start, span.end) for span in self.lattice.spans if span.is_skip()]
        read = {position for extent in extents for position in extent}
        return _words(self.lattice, [n for n in range(len(self.lattice.tokens)) if n not in read])


class Interpreter:
    def __init__(
        self,
        kb: KnowledgeBase,
        lexicon: Lexicon,
        language: Language,
        model: Model,
        scorers: Sequence[Scorer] = (),
    ) -> None:
        self._kb, self.lexicon, self.language, self.model = kb, lexicon, language, model
        self.scorers = model.scorers(kb, scorers, language.head_final)
        self._unknown = UnknownWords(kb, lexicon, language, model.induced)
        self._margin = inf if scorers or model.weights else language.margin
        self._tight = _FALLBACK_GAP if model.induced else inf
        finish = self._asking if model.induced else self._specific
        self.typer = model.typer(kb)
        self._parser = Parser(lexicon.rules, self.typer, Panel(self.scorers), finish, model.induced)
        self.finished = self._parser.finished

    def lattice(self, question: str) -> Lattice:
        return self._lattice(question_tokens(question))

    def readings(self, lattice: Lattice, k: int, wide: bool = False) -> list[Candidate]:
        """Searches tightly, and more widely if that finds nothing or only an unlikely reading."""
        searches = TAGGED_SEARCHES if self.model.induced else _WRITTEN_SEARCHES
        margin = inf if wide else self._margin
        for beam, gap in searches[wide and self.model.induced :]:
            found = self._parser.parse(
                lattice, k if wide or gap == inf else beam, beam, gap, margin
            )
            if found and (found[0].loss < gap - _MARGIN or gap > searches[0][1]):
                break
        return found

    def interpret(
        self, question: str, k: int = READINGS, guess: bool = False, wide: bool = False
    ) -> Interpretation:
        found = Interpretation(self.lattice(question))
        if found.lattice.uncovered():
            self._respell(found, guess)
        if unknown := found.lattice.uncovered():
            found.object_to(unknown, self.language)
            if not guess:
                return found
            for position in unknown:
                guesses = self._unknown.guesses(found.lattice.tokens[position])
                found.lattice = found.lattice.dropping([position], guesses)
        found.candidates = self.readings(found.lattice, k, wide)
        if not found.candidates:
            loose = self._loose_parser.parse(found.lattice, k, gap=self._tight)
            found.candidates = [candidate for candidate in loose if self._names_fit(candidate)]
            found.ill_typed = bool(found.candidates)
        if not found.candidates:
            self._drop_known_words(found, k)
        return found

    def _asking(self, form: Term) -> Term | None:
        """A form with no constant asks nothing."""
        return form if form.mentions(self._kb.ontology.signature.constants) else None

    def _specific(self, form: Term) -> Term | None:
        """A generic constant that stays could compare a population with an area."""
        form = self._kb.specialiser.specific(form)
        try:
            self._kb.specialiser.converted(form)
        except FormError:
            return None
        return None if form.mentions(GENERIC.keys() - {"name"}) else self._asking(form)

    def _names_fit(self, candidate: Candidate) -> bool:
        """Even in an ill-typed reading, "the Ohio river" is not the state."""
        parts = candidate.derivation.term.subterms()
        kinds = (part for part in parts if isinstance(part, App) and part.op == "qua")
        fits = self._kb.typer.fits
        return all(kind.free or fits(kind) or not fits(kind.operands[0]) for kind in kinds)

    @cached_property
    def _loose_parser(self) -> Parser:
        searching = [s for s in self.scorers if type(s).candidate is Scorer.candidate]
        return Parser(
            self.lexicon.rules, self._kb.loose_typer, Panel(searching), eager=self.model.induced
        )

    def _lattice(self, tokens: Sequence[Token]) -> Lattice:
        keys, lexicon = [token.key for token in tokens], self.lexicon
        shouting = all(token.text == token.text.upper() for token in tokens)

        def is_word(position: int) -> bool:
            """Whether a short token is an ordinary word, as "me" is and "ME" is not."""
            token = tokens[position]
            listed = (token.key,) in lexicon.phrases or (token.key,) in lexicon.skipped
            short = len(token.key) <= 2 and token.key.isascii() and listed
            return short and (shouting or not token.text.isupper())

        found = self._kb.names.mentions(keys)
        mentions = [m for m in found if m.end - m.start > 1 or not is_word(m.start)]
        signature = self._kb.ontology.signature
        lattice = build_lattice(tokens, lexicon, signature, self.language.numerals, mentions)
        return segmented(lattice) if self.model.induced else lattice

    def _respell(self, found: Interpretation, guess: bool) -> None:
        """Replaces the unknown words that it can, and suggests near words that would parse."""
        tokens, panel = list(found.lattice.tokens), Panel(self.scorers)
        for position in found.lattice.uncovered():
            fit = partial(panel.spelling, tokens, position)
            if replacement := self._unknown.replacement(tokens[position], guess, fit):
                tokens[position] = replacement[0]
                found.notes.append(replacement[1])
                continue
            for option in [] if guess else self._unknown.near(tokens[position], fit):
                trial = [*tokens[:position], option, *tokens[position + 1 :]]
                if self.readings(lattice := self._lattice(trial), 1):
                    found.suggestions.append(lattice.text(0, len(trial)))
        if found.notes:
            found.lattice = self._lattice(tokens)

    def _drop_known_words(self, found: Interpretation, k: int) -> None:
        """Finds the fewest words in a row without which the question parses."""
        whole, length, say = found.lattice, len(found.lattice.tokens), self.language.say
        widths = range(1, min(_MAX_DROPPED, length // 2) + 1)
        for width in widths if length <= _MAX_TOKENS_TO_DROP_FROM else ():
            lattices = [whole.dropping(range(n, n + width)) for n in range(length - width + 1)]
            parsed = [
                (lattice, self._parser.parse(lattice, k, gap=self._tight)) for lattice in lattices
            ]
            if parsed := [pair for pair in parsed if pair[1]]:
                found.lattice, found.candidates = max(parsed, key=lambda pair: pair[1][0].score)
                words = f'"{" ".join(found.ignored(found.candidates[0]))}"'
                found.objection = found.objection or say("No reading accounts for {}.", words)
                return
        found.objection = found.objection or say(NO_ARRANGEMENT)


def question_tokens(question: str) -> list[Token]:
    if len(question) > MAX_CHARACTERS:
        raise LimitError(f"the question is longer than {MAX_CHARACTERS:,} characters")
    tokens = tokenize(question)
    if length_in_words(token.key for token in tokens) > MAX_TOKENS:
        raise LimitError(f"the question is longer than {MAX_TOKENS} words")
    if not tokens:
        raise SemparseError("the question is empty")
    return tokens


def listed_words(lattice: Lattice, positions: Sequence[int]) -> str:
    return ", ".join(f'"{word}"' for word in dict.fromkeys(_words(lattice, positions)))


def _words(lattice: Lattice, positions: Sequence[int]) -> list[str]:
    """Characters in a row are one word."""
    words: list[str] = []
    for position in positions:
        text = lattice.tokens[position].text
        attached = position - 1 in positions and is_unspaced(text) and is_unspaced(words[-1])
        words.append(words.pop() + text if attached else text)
    return words


def whole_question(lattice: Lattice, form: Term, score: float = 0.0) -> Candidate:
    """A reading that has no parts."""
    entry, end = Entry(Atom("Q"), form), len(lattice.tokens)
    leaf = Derivation(0, end, entry.category, form, 0.0, entry, (), lattice.text(0, end))
    return Candidate(form, leaf, score)
