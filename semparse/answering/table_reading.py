"""Reads a question about a user's own tables: parses it with slots, then links each parse."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from semparse.answering.interpreter import (
    NO_ARRANGEMENT,
    Interpretation,
    listed_words,
    question_tokens,
)
from semparse.answering.language import Language
from semparse.answering.table_spelling import respelled
from semparse.ccg.lexicon import Lexicon, Words
from semparse.kb.base import KnowledgeBase
from semparse.linking.accounting import account, spells
from semparse.linking.definitions import defined
from semparse.linking.finder import SlotFinder, slot_signature
from semparse.linking.framer import Framer
from semparse.linking.layouts import UNGROUPED
from semparse.linking.outputs import linkings
from semparse.linking.schema import Node, Schema
from semparse.linking.slots import Slots
from semparse.logic.normal import Normaliser
from semparse.logic.sorts import Typer
from semparse.logic.terms import Literal, Term
from semparse.logic.types import Signature
from semparse.parsing.parser import Parser
from semparse.parsing.pruning import Pruning
from semparse.parsing.scoring import Candidate, Panel, Scorer
from semparse.scorers import boundaries
from semparse.scorers.attachment import Attachment
from semparse.scorers.boundaries import Boundaries
from semparse.scorers.linked import Linking, Links, Outcome, Steps
from semparse.scorers.model import Model
from semparse.scorers.slot_tagger import SlotTagger, word_classes
from semparse.text.dates import periods
from semparse.text.lattice import Lattice, Span, build_lattice
from semparse.text.marked_dates import marked_periods
from semparse.text.tokens import Token, is_unspaced
from semparse.text.vocabulary import load_vocabulary

if TYPE_CHECKING:
    from semparse.answering.table_translation import Translator


class Search(NamedTuple):
    beam: int
    gap: float
    width: int
    margin: float
    parses: int  # that are linked
    behind: float  # the most by which one of those may trail the best
    content: float = inf  # the loss of a best reading below which the search is not widened


SEARCHES = (
    Search(8, 6.0, 7, 7.0, 4, 3.0, 5.0),
    Search(12, 14.0, 14, 14.0, 8, 4.5),
    Search(12, 28.0, 14, 24.0, 4, 2.5),
)


class TableGrammar:
    """The part that needs no schema, and so can serve many."""

    def __init__(
        self,
        signature: Signature,
        lexicon: Lexicon,
        language: Language,
        model: Model,
        scorers: Sequence[Scorer] = (),
    ) -> None:
        self.lexicon, self.language, self.model, self.extra = lexicon, language, model, scorers
        self.signature = slot_signature(signature, load_vocabulary())
        self.steps = Steps(self.weights(Steps.name))
        self.boundaries = Boundaries(self.weights(boundaries.NAME))
        self.framer = Framer(Normaliser(self.signature))
        self.typer = Typer(self.signature, loose=True)
        self.guides = [
            SlotTagger(self.weights(SlotTagger.name)),
            Attachment(language.head_final),
            self.steps,
            *scorers,
        ]
        self.parser = Parser(lexicon.rules, self.typer, Panel(self.guides), normaliser=self.framer)

    def weights(self, scorer: str) -> Mapping[str, float]:
        return {} if scorer in self.model.without else self.model.weights.get(scorer, {})


class TableInterpreter:
    def __init__(
        self,
        kb: KnowledgeBase,
        grammar: TableGrammar,
        definitions: Sequence[tuple[Words, Term]] = (),
    ) -> None:
        self._grammar, self.model, self._values = grammar, grammar.model, kb.values
        self._vocabulary, self.schema = load_vocabulary(), Schema(kb.ontology)
        taught = [
            (w, n) for w, form in definitions for n in defined(self.schema, kb.typer, w, form)
        ]
        self._finder = SlotFinder(self.schema, kb.values, self._vocabulary, grammar.lexicon, taught)
        linking = Linking(grammar.weights(Linking.name))
        running = [Outcome(grammar.weights(Outcome.name), kb)] * (
            Outcome.name not in self.model.without
        )
        self.linear = [grammar.steps, linking, *running]
        self.panel = Panel([linking, *grammar.extra, *running])
        self.scorers, self.typer = [*grammar.guides, linking, *running], grammar.typer

    def lattice(self, question: str) -> Lattice:
        return self._lattice(question_tokens(question))

    def is_verb(self, word: str) -> bool:
        return self._vocabulary.is_verb(word)

    def names_something(self, phrase: str) -> bool:
        lattice = self.lattice(phrase)
        slots = lattice.memo[Slots].of_span.values()
        return any(
            s.end - s.start == len(lattice.tokens) and s.options[0].cost < 0.3 for s in slots
        )

    def _lattice(self, tokens: Sequence[Token]) -> Lattice:
        lexicon, language = self._grammar.lexicon, self._grammar.language
        lattice = build_lattice(tokens, lexicon, self._grammar.signature, language.numerals)
        spans = list(lattice.spans)
        keys = [token.key for token in tokens]
        dates = marked_periods(keys, language.date_marks, language.numerals)
        for start, end, period in (*periods(tokens, language.periods, date.today()), *dates):
            spans.append(
                Span(start, end, [e.filled(Literal(period)) for e in lexicon.values["date"]])
            )
        verbs: list[int] = []
        for start, end in self._vocabulary.verbs_in(keys):
            if start and self._vocabulary.is_noun_after(keys[start - 1], keys[start]):
                continue
            verbs += range(start, end)
            spans += [
                Span(start, end, entries, listed=True)
                for entries in ((), lexicon.templates["light_verb"][1])
            ]
        lattice = self._finder.added(replace(lattice, spans=spans))
        slots: Slots = lattice.memo[Slots]
        known = [s for s in lattice.spans if s not in slots.of_span or slots.of_span[s].is_sure()]
        slots.verbs, slots.unknown = verbs, replace(lattice, spans=known).uncovered()
        spans = [*lattice.spans, *(Span(n, n + 1, dropped=True) for n in range(len(tokens)))]
        for start, end in _runs(slots.unknown):
            text = Literal(lattice.text(start, end))
            spans.append(
                Span(start, end, [e.filled(text) for e in lexicon.values["text"]], dropped=True)
            )
        for start in sorted({s.end for s in lattice.spans if spells(s)} - {len(tokens)}):
            text = Literal(tokens[start].text)  # any word may follow "starts with"
            if not tokens[start].quotation and tokens[start].key not in lexicon.vocabulary:
                spans.append(
                    Span(start, start + 1, [e.filled(text) for e in lexicon.values["text"]])
                )
        whole = replace(lattice, spans=spans)
        whole.memo[Slots] = slots
        return whole

    def linked(self, lattice: Lattice, search: Search) -> list[Candidate]:
        """All that this search and the earlier ones found, with the search's scores less links'."""
        best: dict[Term, Candidate] = lattice.memo.setdefault(Search, {})
        seen: set[Term] = lattice.memo.setdefault(Candidate, set())
        opening, closing = (
            self._grammar.boundaries.prospects(word_classes(lattice), side) for side in "()"
        )
        pruning = Pruning(opening, closing, search.width, search.margin)
        linked, top = 0, -inf
        for parse in self._grammar.parser.search(lattice, search.beam, search.gap, pruning):
            if parse.score < top - search.behind:
                break
            if parse.form in seen:
                continue
            seen.add(parse.form)
            found = list(self._linkings(lattice, parse, 2 * linked < search.parses))
            for candidate in found:
                if candidate.form not in best or best[candidate.form].score < candidate.score:
                    best[candidate.form] = candidate
                top = max(top, candidate.score - 2 * len(candidate.links.account.ignored))
            if (linked := linked + bool(found)) == search.parses:
                break
        return list(best.values())

    def _linkings(self, lattice: Lattice, parse: Candidate, detours: bool) -> Iterator[Candidate]:
        slots = lattice.memo[Slots]
        for layout, form in self._grammar.framer.layouts(parse.derivation.term):
            is_truth = self._grammar.framer.is_truth(form)
            for found in linkings(
                form, is_truth, self.schema, slots, self._is_additive, 3 * detours
            ):
                words = account(
                    lattice, parse.derivation, found.form, found.choices, layout not in UNGROUPED
                )
                links = Links(layout, found.choices, words)
                score = parse.score - found.choices.cost - 1.0 * len(words.ignored)
                yield replace(parse, form=found.form, score=score, links=links)

    def _is_additive(self, node: Node) -> bool:
        words = [word for label in node.labels[:1] for word in label]
        stems = {*words, *map(self._vocabulary.stem, words)}
        additive, rate = map(self._vocabulary.signs, ("additive", "rate"))
        return bool(stems & additive and not stems & rate)

    def readings(self, lattice: Lattice, k: int, wide: bool = False) -> list[Candidate]:
        """Searches tightly, then more widely if the best reading is poor or drops a word."""
        unknown, found = lattice.memo[Slots].unknown, []
        for search in SEARCHES[wide:]:
            if found := self.linked(lattice, search):
                best = max(found, key=lambda candidate: candidate.score)
                lost = set(best.links.account.ignored).difference(unknown)
                if best.loss + best.links.choices.cost + 4 * len(lost) < search.content:
                    break
        return self.panel.ranked(lattice, found)[:k]

    def interpret(
        self, question: str, k: int = 5, guess: bool = False, wide: bool = False
    ) -> Interpretation:
        found = self._read(question_tokens(question), k, wide)
        is_chinese = any(is_unspaced(token.key) for token in found.lattice.tokens)
        if not (found.unknown or (is_chinese and self._translator.has_latin)):
            return found
        if not found.unknown or is_unspaced(found.unknown):
            respelling = self._translator.translated(found.lattice, guess)
        else:
            respelling = respelled(
                found.lattice, self._finder, self._grammar.lexicon, guess, self.panel
            )
        if respelling.notes:
            found = self._read(respelling.tokens, k, wide)
        found.notes, found.suggestions = respelling.notes, respelling.suggestions
        return found

    @cached_property
    def _translator(self) -> Translator:
        from semparse.answering.table_translation import Translator

        return Translator(self._finder.label_words(), self._values, self._vocabulary)

    def _read(self, tokens: Sequence[Token], k: int, wide: bool) -> Interpretation:
        lattice = self._lattice(tokens)
        return self.judged(lattice, self.readings(lattice, k, wide))

    def judged(self, lattice: Lattice, candidates: list[Candidate]) -> Interpretation:
        found, unknown = Interpretation(lattice, candidates), lattice.memo[Slots].unknown
        language = self._grammar.language
        ignored = found.candidates[0].links.account.ignored if found.candidates else unknown
        if strange := [position for position in ignored if position in unknown]:
            found.object_to(strange, language)
        elif ignored:
            found.objection = language.say(
                "No reading accounts for {}.", listed_words(found.lattice, ignored)
            )
        elif not found.candidates:
            found.objection = language.say(NO_ARRANGEMENT)
        return found


def _runs(positions: Sequence[int]) -> Iterator[tuple[int, int]]:
    for start in (position for position in positions if position - 1 not in positions):
        yield start, next(end for end in range(start, max(positions) + 2) if end not in positions)
