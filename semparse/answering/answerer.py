"""Runs a reading, and words the answer or the refusal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from semparse.answering import advice, caveats
from semparse.answering.answer import Answer, Explanation, Notation, Reading
from semparse.answering.confidence import GUESS, shares, weigh
from semparse.answering.forms import read_any
from semparse.answering.gloss import Gloss
from semparse.answering.interpreter import Interpretation
from semparse.answering.language import Language
from semparse.answering.table_gloss import TableGloss
from semparse.answering.tables import column_names, shown_table
from semparse.kb.base import Entities, KnowledgeBase, Result
from semparse.logic.printing import show
from semparse.logic.terms import Const, Entity, Term
from semparse.parsing.scoring import Candidate
from semparse.scorers.model import CONFIDENCE, Model


class Answerer:
    def __init__(self, kb: KnowledgeBase, language: Language, model: Model) -> None:
        self._kb, self._language, self._model = kb, language, model
        self._notes = lru_cache(maxsize=10_000)(partial(caveats.notes, kb, language.code))
        self._described = lru_cache(maxsize=10_000)(self._description)

    def reading(self, found: Interpretation, candidate: Candidate, notation: Notation) -> Reading:
        """Its confidence is its share of the exponentiated scores."""
        entities, share = found.lattice.entities, shares(found)[found.candidates.index(candidate)]
        form = candidate.form.replaced(entities)
        return Reading(
            self.gloss(entities).reading(candidate.form),
            self._shown(form, notation),
            round(share * (GUESS if found.is_guess() else 1), 3),
            form,
            partial(candidate.derivation.replaced, entities),
        )

    def reading_of(self, form: Term, notation: Notation) -> Reading:
        return Reading(self.gloss({}).reading(form), self._shown(form, notation), 1.0, form)

    def objection(self, found: Interpretation) -> str:
        if found.ill_typed and not found.objection:
            return caveats.misfit(self.gloss(found.lattice.entities), found.candidates[0].form)
        return caveats.unclear_date(self.gloss({}), found) or found.objection

    def answer(self, found: Interpretation, guess: bool, notation: Notation = "unicode") -> Answer:
        objection = self.objection(found)
        refusal = Answer(status="declined", suggestions=found.suggestions, notes=found.notes)
        refusal.lang, say = self._language.code, self._language.say
        if not found.candidates or (objection and not guess):
            is_teachable = found.unknown or (
                self._kb.ontology.declared.tables and not found.dangling
            )
            hints = (
                advice.on_words(found, say) if is_teachable and objection == found.objection else []
            )
            return replace(refusal, reason=objection, notes=[*found.notes, *hints])
        if (verdict := weigh(self._kb, found)) is None:
            return replace(refusal, reason=objection or say("It is not clear what is asked about."))
        best, entities = found.candidates[0], found.lattice.entities
        reading, gloss = self.reading(found, best, notation), self.gloss(entities)
        model = found.model or self._model
        fitted = verdict.confidence(model.weights.get(CONFIDENCE, {}))
        confidence = round(fitted if found.trust is None else found.trust * verdict.share, 3)
        reading.confidence = confidence
        alternatives = [self.reading(found, rival, notation) for rival in verdict.rivals]
        doubt = next(caveats.doubts(gloss, best.form, entities, verdict.result), "")
        is_tied = found.trust is not None and verdict.share <= 0.5
        if not (doubt or objection) and (confidence < model.threshold or is_tied):
            doubt = say("Not sure of the reading ({}).", reading.reading)
            refusal.notes = [*found.notes, advice.when_unsure(say)]
        if doubt and not guess:
            refusal.reading, refusal.lf, refusal.confidence = (
                reading.reading,
                reading.lf,
                reading.confidence,
            )
            return replace(refusal, reason=doubt, alternatives=alternatives)
        answer = self._answer(reading, best.form, entities, verdict.result, [])
        answer.alternatives = alternatives
        answer.ignored = found.ignored(best) if objection else []
        choices = self._choices(found, verdict.rivals)
        answer.notes = [*found.notes, *filter(None, [objection, doubt]), *choices, *answer.notes]
        return answer

    def query(self, text: str, notation: Notation) -> Answer:
        form = read_any(self._kb, text)
        result = self._kb.run(form.term, form.entities)
        words = self.gloss(form.entities).reading(form.term, form.columns)
        reading = Reading(words, self._shown(form.term, notation), 1.0, form.term)
        answer = self._answer(reading, form.term, form.entities, result, form.columns)
        answer.notes = [*form.notes, *answer.notes]
        return answer

    def explain(self, form: Term, query: str) -> Explanation:
        ontology = self._kb.ontology
        names = list(dict.fromkeys(t.name for t in form.subterms() if isinstance(t, Const)))
        types = []
        for term, scope in self._kb.typer.walk(form):
            if term.op in ontology.signature.constants:
                types.append(f"{term.op} : {self._kb.typer.type_at(term, scope)}")
        clauses = [c for name in ontology.dependencies(names) for c in ontology.rules.get(name, ())]
        rules = list(dict.fromkeys(clause.text for clause in clauses))
        rules += filter(None, map(self._origin, names))
        type_ = str(self._kb.typer.type_of(form))
        return Explanation(
            type_, list(dict.fromkeys(types)), rules, self._kb.database.formatted(query)
        )

    def _origin(self, name: str) -> str:
        """Where a constant of a user's tables is in them."""
        declared = self._kb.ontology.declared
        if field := declared.fields.get(name):
            return f"% {name} is the column {declared.tables[field.owner]}.{field.column}"
        if link := declared.links.get(name):
            own, other = declared.tables[link.owner], declared.tables[link.target]
            pairs = (f"{own}.{mine} to {other}.{theirs}" for mine, theirs in link.columns)
            return f"% {name} joins {' and '.join(pairs)}"
        return f"% {name} is the table {declared.tables[name]}" if name in declared.tables else ""

    def _answer(
        self, reading: Reading, form: Term, entities: Entities, result: Result, names: list[str]
    ) -> Answer:
        gloss = self.gloss(entities)
        names = names or column_names(gloss, form)
        return Answer(
            **vars(reading),
            columns=names,
            rows=[list(row) for row in result.rows],
            sql=result.sql,
            parameters=result.parameters,
            notes=[*self._notes(form), *caveats.ties(gloss, form, entities)],
            lang=self._language.code,
            _table=partial(shown_table, gloss, form, entities, names),
        )

    def _choices(self, found: Interpretation, rivals: Sequence[Candidate]) -> Iterator[str]:
        """Says which of several namesakes was taken, where another fits too."""
        lattice, possible = found.lattice, {t for rival in rivals for t in rival.form.subterms()}
        say = self._language.say
        for slot, others in lattice.namesakes(found.candidates[0].derivation).items():
            taken, *left = (
                self._described(lattice.entities[s])
                for s in (slot, *others)
                if s is slot or s in possible
            )
            if left:
                yield say("Took {}; it could also mean {}.", taken, say(" or ").join(left))

    def gloss(self, entities: Entities) -> Gloss:
        kind = TableGloss if self._kb.ontology.declared.tables else Gloss
        return kind(self._kb, self._language, lambda e: self._described(entities.get(e, e)))

    def _description(self, entity: Term) -> str:
        """Its full name, with its kind if something of another kind has that name too."""
        assert isinstance(entity, Entity)
        name = self._kb.full_name(entity, self._language.code) or entity.name.replace("_", " ")
        if any(m.entity.sort != entity.sort for m in self._kb.names.named(name)):
            return self._language.say("{} ({})", name, self.gloss({}).label(entity.sort))
        return name

    def _shown(self, form: Term, notation: Notation) -> str:
        return self._kb.spf.show(form) if notation == "spf" else show(form, notation == "ascii")
