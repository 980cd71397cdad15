"""Reads a question: every word is accounted for, or the question is declined with the cause."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from semparse.answering.language import Language
from semparse.ccg.lexicon import Lexicon
from semparse.errors import FormError, LimitError, SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.logic.terms import App, Term
from semparse.logic.types import GENERIC
from semparse.parsing.parser import BEAM, Parser
from semparse.parsing.scoring import Candidate, Panel, Scorer
from semparse.scorers.attachment import Attachment
from semparse.scorers.conjunctions import Conjunctions
from semparse.scorers.namesakes import Namesakes
from semparse.scorers.weights import Weights
from semparse.text.lattice import Lattice, build_lattice
from semparse.text.spelling import is_slip, near_words
from semparse.text.tokens import Token, tokenize

MAX_CHARACTERS = 1_000
MAX_TOKENS = 60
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

    def ignored(self, candidate: Candidate) -> list[str]:
        """The words that a candidate dropped."""
        extents = [range(leaf.start, leaf.end) for leaf in candidate.derivation.leaves()]
        extents += [range(span.start, span.end) for span in self.lattice.spans if span.is_skip()]
        read = {position for extent in extents for position in extent}
        return [token.text for n, token in enumerate(self.lattice.tokens) if n not in read]


class Interpreter:
    def __init__(
        self,
        kb: KnowledgeBase,
        lexicon: Lexicon,
        language: Language,
        scorers: Sequence[Scorer] = (),
    ) -> None:
        self._kb, self._lexicon, self._language = kb, lexicon, language
        self._scorer = Panel([Weights(), Attachment(), Conjunctions(kb), Namesakes(kb), *scorers])
        self._parser = Parser(lexicon.rules, kb.typer, self._scorer, self._specific)

    def interpret(self, question: str, k: int = 5, guess: bool = False) -> Interpretation:
        found = Interpretation(self._lattice(_tokens(question)))
        if found.lattice.uncovered():
            self._respell(found, guess)
        unknown = found.lattice.uncovered()
        if unknown:
            words = _listed(found.lattice.tokens[position].text for position in unknown)
            found.objection = f"Not understood: {words}."
            if not guess:
                return found
            found.lattice = found.lattice.dropping(unknown)
        lattice = found.lattice
        found.candidates = self._parser.parse(lattice, k) or self._parser.parse(
            lattice, k, 4 * BEAM
        )
        if not found.candidates:
            loose = self._loose_parser.parse(lattice, k)
            found.candidates = [candidate for candidate in loose if self._names_fit(candidate)]
            found.ill_typed = bool(found.candidates)
        if not found.candidates:
            self._drop_known_words(found, k)
        return found

    def _specific(self, form: Term) -> Term | None:
        """A generic constant that stays could compare a population with an area, and a form with
        no constant asks nothing."""
        form = self._kb.specialiser.specific(form)
        try:
            self._kb.specialiser.converted(form)
        except FormError:
            return None
        vague = form.mentions(GENERIC.keys() - {"name"})
        return None if vague or not form.mentions(self._kb.ontology.signature.constants) else form

    def _names_fit(self, candidate: Candidate) -> bool:
        """Even in an ill-typed reading, "the Ohio river" is not the state."""
        parts = candidate.derivation.term.subterms()
        kinds = (part for part in parts if isinstance(part, App) and part.op == "qua")
        return all(kind.free or self._kb.typer.fits(kind) for kind in kinds)

    @cached_property
    def _loose_parser(self) -> Parser:
        return Parser(self._lexicon.rules, self._kb.loose_typer, Panel([Weights(), Attachment()]))

    def _lattice(self, tokens: Sequence[Token]) -> Lattice:
        keys, lexicon = [token.key for token in tokens], self._lexicon
        shouting = all(token.text == token.text.upper() for token in tokens)

        def is_word(position: int) -> bool:
            """Whether a short token is an ordinary word, as "me" is and "ME" is not."""
            token = tokens[position]
            listed = (token.key,) in lexicon.phrases or (token.key,) in lexicon.skipped
            short = len(token.key) <= 2 and listed
            return short and (shouting or not token.text.isupper())

        found = self._kb.names.mentions(keys)
        mentions = [m for m in found if m.end - m.start > 1 or not is_word(m.start)]
        signature = self._kb.ontology.signature
        return build_lattice(tokens, self._lexicon, signature, self._language.numerals, mentions)

    @cached_property
    def _vocabulary(self) -> list[str]:
        words = self._lexicon.vocabulary | self._language.numerals.words()
        return sorted(words.union(self._kb.names.vocabulary))

    def _respell(self, found: Interpretation, guess: bool) -> None:
        """Corrects slips and says so; suggests the other near words, or takes them on a guess."""
        tokens = list(found.lattice.tokens)
        for position in found.lattice.uncovered():
            typed = tokens[position]
            near = [word for word in near_words(typed.key, self._vocabulary) if word != typed.key]
            options = [Token(word, self._as_written(word)) for word in near]
            slips = [option for option in options if is_slip(typed.key, option.key)]
            if len(slips) == 1 or (guess and len(options) == 1 and len(typed.key) > 4):
                tokens[position] = (slips or options)[0]
                found.notes.append(f'Corrected "{typed.text}" to "{tokens[position].text}".')
                continue
            for option in options:
                trial = [*tokens[:position], option, *tokens[position + 1 :]]
                if self._parser.parse(lattice := self._lattice(trial), 1):
                    found.suggestions.append(lattice.text(0, len(trial)))
        if found.notes:
            found.lattice = self._lattice(tokens)

    def _as_written(self, word: str) -> str:
        return word if word in self._lexicon.vocabulary else word.capitalize()

    def _drop_known_words(self, found: Interpretation, k: int) -> None:
        """Finds the fewest words in a row without which the question parses."""
        whole, length = found.lattice, len(found.lattice.tokens)
        widths = range(1, min(_MAX_DROPPED, length // 2) + 1)
        for width in widths if length <= _MAX_TOKENS_TO_DROP_FROM else ():
            lattices = [whole.dropping(range(n, n + width)) for n in range(length - width + 1)]
            parsed = [(lattice, self._parser.parse(lattice, k)) for lattice in lattices]
            if parsed := [pair for pair in parsed if pair[1]]:
                found.lattice, found.candidates = max(parsed, key=lambda pair: pair[1][0].score)
                words = " ".join(found.ignored(found.candidates[0]))
                found.objection = found.objection or f'No reading accounts for "{words}".'
                return
        found.objection = found.objection or "The words are known, but not in this arrangement."


def _tokens(question: str) -> list[Token]:
    if len(question) > MAX_CHARACTERS:
        raise LimitError(f"the question is longer than {MAX_CHARACTERS:,} characters")
    tokens = tokenize(question)
    if len(tokens) > MAX_TOKENS:
        raise LimitError(f"the question is longer than {MAX_TOKENS} words")
    if not tokens:
        raise SemparseError("the question is empty")
    return tokens


def _listed(words: Iterable[str]) -> str:
    return ", ".join(f'"{word}"' for word in dict.fromkeys(words))
