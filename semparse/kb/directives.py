"""Reads an ontology file (docs/ontology.md) and checks it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import product
from pathlib import Path
from typing import Any

from semparse.errors import FormError, Place, SourceError
from semparse.kb.horn import Vocabulary, read_clause
from semparse.kb.ontology import Clause, Declarations, Ontology, Unit
from semparse.kb.prolog import PROGRAM, clause_text, data, name_of
from semparse.kb.tabular import directives as tabular
from semparse.kb.tabular.derivation import Directive
from semparse.logic.terms import App, Lam, Term, Var, call, conjuncts, unwrapped, wrapped
from semparse.logic.types import BASE_SORTS, GENERIC, OPERATORS, Signature, Type, function, spine
from semparse.sources import Node, Source, did_you_mean, parts, read_text, shipped, tokens

_USAGE = {
    "include": "include('other.pl')",
    "type": "type(city, place)",
    "relation": "relation(borders(state, [state, country]))",
    "attribute": "attribute(population([state, city]), number)",
    "generic": "generic(size, [area(state), population(city)])",
    "unit": "unit(mile, distance, 1609.344)",
    "stored_in": "stored_in(length, kilometre)",
    "label": "label(en, city, [city, cities])",
    "stored": "stored([city, borders])",
    "selection": "selection(city, 'Only the main cities are listed.')",
    "partial": "partial(state, 'Only the states of one country are listed.')",
    "note": "note(length(river), 'Lengths are for the whole river.')",
    "translation": "translation(zh, length(river), '长度是整条河流的长度。')",
    "named_by": "named_by(zh, chinese_name)",
    "everywhere": "everywhere(en, [river, lake], 'in the world')",
    "exclusive": "exclusive(loc([city, state]))",
    "abbreviation": "abbreviation(st, saint)",
    "example": "example(en, 'Which city is the largest?')",
    "spf": "spf(borders, 'next_to:<lo,<lo,t>>')",
    **tabular.USAGE,
}


def load_ontology(
    path: Path, tables: Mapping[str, Sequence[str]], derived: Sequence[Directive] = ()
) -> Ontology:
    """`derived` describes the tables, columns and links that the file does not."""
    reader = _Reader()
    for file in [shipped("kb", "tables.pl"), path] if derived else [path]:
        reader.read(file)
    reader.apply(tables, derived)
    return reader.ontology(tables)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _blaming(source: Source, node: Node) -> AbstractContextManager[None]:
    usage = _USAGE.get(name_of(node))
    hint = f"write it as  :- {usage}." if usage else f"known are {', '.join(_USAGE)}"
    return source.blaming(node, hint)


class _Reader:
    def __init__(self) -> None:
        self.sorts: dict[str, str] = {}
        self.constants: dict[str, tuple[Type, ...]] = {}
        self.declared = Declarations()
        self.clauses: list[tuple[Source, Node]] = []
        self.directives: list[tuple[Source, Node, Any]] = []
        self.implied: list[tuple[str, Clause]] = []
        self.texts: dict[Path, str] = {}
        self.places: dict[str, Place] = {}  # where a directive first names each predicate

    def read(self, path: Path) -> None:
        if path.resolve() in self.texts:
            return
        source = Source(read_text(path), str(path))
        self.texts[path.resolve()] = source.text
        for clause in parts(source.parse(PROGRAM)):
            if clause.data != "directive":
                self.clauses.append((source, clause))
                continue
            node = parts(clause)[-1]
            with _blaming(source, node):
                match data(source, node) if name_of(node) in _USAGE else None:
                    case ("include", str(name)):
                        self.read(source.included(tokens(parts(node)[0])[0], name))
                    case directive:
                        self.directives.append((source, node, directive))

    def apply(self, tables: Mapping[str, Sequence[str]], derived: Sequence[Directive]) -> None:
        """Those about tables come first, so that any other may use their names."""
        described: dict[tuple[Any, ...], tuple[Directive, AbstractContextManager[None]]] = {
            tabular.subject(directive): (directive, nullcontext()) for directive in derived
        }
        for source, node, directive in self.directives:
            if name_of(node) in tabular.USAGE:
                with _blaming(source, node):
                    described[tabular.subject(directive)] = (directive, _blaming(source, node))
        reader = tabular.Tabular(tables, self.declared, self._new_type, self._declare_once)
        for directive, blame in sorted(described.values(), key=lambda d: d[0][0] != "table"):
            with blame:
                reader.apply(directive)
        known = set(self.constants)
        for source, node, directive in self.directives:
            if name_of(node) not in tabular.USAGE:
                with _blaming(source, node):
                    self._directive(source, node, directive)
                for name in {*self.constants, *self.declared.stored} - self.places.keys() - known:
                    self.places[name] = source.place(node)

    def _new_type(self, name: str, parent: str = "entity") -> None:
        if name in self.sorts or name in BASE_SORTS or name in ("e", "t"):
            raise FormError(f"the type {name} is already declared")
        self.sorts[name] = parent
        if "entity" in Signature(self.sorts).lineage(name):
            self._declare(name, [name], "t")

    def _declare_once(self, name: str, parameters: Sequence[str], result: str) -> None:
        if name in self.constants:
            raise FormError(f"{name} is already declared; choose another name")
        self._declare(name, parameters, result)

    def _directive(self, source: Source, node: Node, directive: Any) -> None:
        declared = self.declared

        def imply(name: str, relation: Term) -> None:
            text = f":- {clause_text(source, node)}."
            self.implied.append((name, Clause(relation, text, source.place(node))))

        match directive:
            case ("type", str(name), *more) if len(more) < 2:
                [parent] = self._sorts(more or "entity")
                self._new_type(name, parent)
                if name in self.constants:
                    imply(parent, Lam(call(name, Var(0))))
            case ("relation", tuple([name, *places])):
                for sorts in product(*map(self._sorts, places)):
                    self._declare(name, sorts, "t")
            case ("attribute", tuple([name, subjects]), str(result)):
                for subject in self._sorts(subjects):
                    self._declare(name, [subject], self._sorts(result)[0])
            case ("generic", str(name), list(options)) if name in GENERIC:
                for option in options:
                    for relation in self._generic(name, option):
                        imply(name, relation)
            case ("unit", str(name), str(dimension), int(size) | float(size)) if size > 0:
                self._declare(name, [], self._sorts(dimension)[0])
                declared.units[name] = Unit(dimension, size)
            case ("stored_in", sorts, str(unit)):
                self._known(unit, declared.units, "unit")
                declared.stored_in |= dict.fromkeys(self._sorts(sorts), unit)
            case ("label", str(language), str(name), words) if _listed(words):
                self._known(name, [*self.constants, *self.sorts, *BASE_SORTS], "constant")
                declared.labels[language, name] = [str(word) for word in _listed(words)]
            case ("stored", names):
                declared.stored += map(str, _listed(names))
            case ("selection" | "partial" as kind, sorts, str(text)):
                declared.partial |= dict.fromkeys(self._sorts(sorts), text)
                declared.selections |= dict.fromkeys(
                    self._sorts(sorts) * (kind == "selection"), text
                )
            case ("note", tuple([name, sorts]), str(text)):
                self._known(name, self.constants, "constant")
                declared.notes |= {(name, sort): text for sort in self._sorts(sorts)}
            case ("translation", str(language), about, str(text)):
                declared.translations[language, self._note(about)] = text
            case ("named_by", str(language), str(name)):
                declared.namings[language] = self._known(name, self.constants, "constant")
            case ("everywhere", str(language), sorts, str(text)):
                declared.everywhere |= {(language, sort): text for sort in self._sorts(sorts)}
            case ("exclusive", tuple([name, sorts])):
                self._known(name, self.constants, "constant")
                declared.exclusive.setdefault(name, []).extend(self._sorts(sorts))
            case ("example", str(language), str(question)):
                declared.examples.setdefault(language, []).append(question)
            case ("abbreviation", str(short), str(full)):
                declared.abbreviations[short] = full
            case ("spf", str(name), spellings):
                declared.spf |= dict.fromkeys(map(str, _listed(spellings)), name)
            case _:
                raise FormError("this directive is not understood")

    def _note(self, about: Any) -> str:
        """The text that was declared for a type, or for a constant applied to one."""
        notes: dict[Any, str] = {}
        notes |= self.declared.partial
        notes |= self.declared.notes
        if text := next((text for key, text in notes.items() if key == about), ""):
            return text
        raise FormError("no selection or note was declared for this")

    def _generic(self, name: str, option: Any) -> Iterator[Term]:
        """Gives a generic constant the types of `option`, such as `area([state, lake])`."""
        if not (isinstance(option, tuple) and len(option) == 2):
            raise FormError("each option is a constant applied to its subject types")
        specific = self._known(option[0], self.constants, "constant")
        signature, places = Signature(self.sorts), spine(GENERIC[name])[0]
        for sort in self._sorts(option[1]):
            self.declared.generics.setdefault(name, []).append((specific, sort))
            for parameters, result in map(spine, self.constants[specific]):
                fitting = len(parameters) == len(places)
                if fitting and parameters[0] in signature.lineage(sort):
                    self._declare(name, [sort, *parameters[1:]], result)
            yield wrapped(call("and", call(sort, Var(1)), call(specific, Var(1), Var(0))), 2)

    def _declare(self, name: str, parameters: Sequence[Type], result: str) -> None:
        if name in OPERATORS:
            raise FormError(f"{name} is an operator of the logic; choose another name")
        earlier = self.constants.get(name, ())
        for other_parameters, other in map(spine, (*earlier[:1], GENERIC.get(name, "?"))):
            differs = len(other_parameters) != len(parameters) or (other == "t") != (result == "t")
            if other != "?" and differs:
                raise FormError(f"{name} is already declared with other arguments")
        self.constants[name] = (*earlier, function(*parameters, result))

    def _sorts(self, value: Any) -> list[str]:
        return [self._known(sort, [*self.sorts, *BASE_SORTS], "type") for sort in _listed(value)]

    @staticmethod
    def _known(name: Any, known: Collection[str], kind: str) -> str:
        if not isinstance(name, str) or name not in known:
            advice = did_you_mean(str(name), known, "declare it first")
            raise FormError(f"unknown {kind} {name}; {advice}")
        return name

    def ontology(self, tables: Mapping[str, Sequence[str]]) -> Ontology:
        self.constants["entity"] = (function("entity", "t"),)
        self.constants.setdefault("name", (GENERIC["name"],))
        spines = {name: spine(types[0]) for name, types in self.constants.items()}
        arities = {name: len(p) + (result != "t") for name, (p, result) in spines.items() if p}
        for source, clause in self.clauses:
            head = parts(clause)[0]
            name, arity = name_of(head), len(parts(head))
            if head.data != "compound" or name in OPERATORS or name in self.declared.units:
                hint = "a head is a predicate of your own with arguments, as in big(C)"
                raise source.error(head, "this cannot head a rule", hint)
            if arities.setdefault(name, arity) != arity:
                hint = "an attribute has its value as one more argument"
                raise source.error(head, f"{name} has {arities[name]} argument(s) elsewhere", hint)
        ruled = {name_of(parts(clause)[0]) for _, clause in self.clauses}
        ruled |= {*dict(self.implied), *self.declared.tables}
        signature = Signature(self.sorts, self.constants)
        vocabulary = Vocabulary(signature, arities, tables, arities.keys() - ruled)
        rules: dict[str, list[Clause]] = {}
        for name, implied in self.implied:
            rules.setdefault(name, []).append(implied)
        for source, clause in self.clauses:
            text, place = clause_text(source, clause), source.place(clause)
            clauses = [
                Clause(term, text, place) for term in read_clause(source, clause, vocabulary)
            ]
            rules.setdefault(name_of(parts(clause)[0]), []).extend(clauses)
        ontology = Ontology(vocabulary, rules, self.declared, "\n".join(self.texts.values()))
        _check_recursion(ontology)
        self._check_defined(ontology)
        return ontology

    def _check_defined(self, ontology: Ontology) -> None:
        """Refuses what would be empty without a word: a table's rows never fill its namesake."""
        arities, tables = ontology.vocabulary.arities, ontology.vocabulary.tables
        for name in self.declared.stored:
            if name not in arities:
                hint = did_you_mean(name, arities, "it needs a rule")
                raise SourceError(f"unknown predicate {name}", self.places[name], hint)
        for name, arity in arities.items():
            clauses, columns = ontology.rules.get(name, ()), tables.get(name, ())
            hint = "add a rule that does not call it"
            if hides_table := len(columns) == arity:
                fields = ", ".join(f"{column}: X{n}" for n, column in enumerate(columns, 1))
                hint = f"write a rule that reads the table of that name as {name}{{{fields}}}"
            if clauses and all(name in clause.calls for clause in clauses):
                raise SourceError(f"{name} is defined only by itself", clauses[0].place, hint)
            if hides_table and not clauses and name in self.places:
                raise SourceError(f"{name} has no rule", self.places[name], hint)


def _check_recursion(ontology: Ontology) -> None:
    """SQL's recursion is linear, and negation is stratified."""
    rank = {name: n for n, name in enumerate(ontology.dependencies(ontology.rules))}
    for name, clauses in ontology.rules.items():
        for clause in clauses:
            for other in clause.calls:
                if rank.get(other, -1) > rank[name]:
                    hint = "fold them into one predicate that calls only itself, and not negated"
                    raise SourceError(
                        f"{name} and {other} depend on each other", clause.place, hint
                    )
            body = unwrapped(clause.relation)[1]
            while isinstance(body, App) and body.op == "exists":
                body = unwrapped(body.operands[0])[1]
            goals = [
                g.operands[0] if _is(g, "=") else g for g in conjuncts(body) if isinstance(g, App)
            ]
            plain = sum(_is(goal, name) for goal in goals)
            if clause.calls.count(name) > plain:
                hint = "a predicate cannot call itself under \\+, an aggregate or a nested ;"
                raise SourceError(f"{name} is not stratified", clause.place, hint)
            if plain > 1:
                hint = "call it once, as in  path(X, Z) :- edge(X, Y), path(Y, Z)."
                raise SourceError(f"{name} calls itself twice in one rule", clause.place, hint)


def _is(term: Term, op: str) -> bool:
    return isinstance(term, App) and term.op == op
