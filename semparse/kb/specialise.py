"""Rewrites that depend on sorts: generic constants become specific, and units become arithmetic."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from semparse.errors import FormError
from semparse.kb.ontology import Ontology
from semparse.logic.sorts import Scope, Sorts, Typer
from semparse.logic.terms import App, Const, Literal, Term, call


@dataclass(frozen=True)
class Specialiser:
    ontology: Ontology
    typer: Typer

    def specific(self, form: Term) -> Term:
        """`size(x)` is `area(x)` where `x` can only be of sorts whose size is their area."""
        return self._rewritten(form, self._specific, {"entity", *self.ontology.declared.generics})

    def converted(self, form: Term) -> Term:
        """The form in stored units. Where no unit is declared, nothing is converted."""
        return self._rewritten(form, self._converted, ("measure", "convert"))

    def stored_unit(self, sorts: Sorts) -> str | None:
        declared = self.ontology.declared.stored_in.items() if sorts else ()
        return next((unit for sort, unit in declared if not sorts & ~self.typer.mask(sort)), None)

    def _rewritten(
        self, form: Term, rewrite: Callable[[App, Scope], Term], ops: Container[str]
    ) -> Term:
        return self.typer.rewritten(form, rewrite) if form.mentions(ops) else form

    def _specific(self, term: App, scope: Scope) -> Term:
        if term.op == "entity":
            sorts = self.typer.names(self.typer.sorts(term.operands[0], scope))
            return call(sorts[0], *term.operands) if len(sorts) == 1 else term
        options = self.ontology.declared.generics.get(term.op, ())
        subject = self.typer.sorts(term.operands[0], scope) if options else 0
        fitting = {constant for constant, sort in options if self.typer.mask(sort) & subject}
        return call(fitting.pop(), *term.operands) if len(fitting) == 1 else term

    def _converted(self, term: App, scope: Scope) -> Term:
        match term:
            case App("convert", (App("measure", (number, Const(given))), Const(wanted))):
                return self._scaled(number, given, wanted)
            case App("convert", (value, Const(wanted))):
                return self._scaled(value, self._unit(value, scope), wanted)
        measures = [o for o in term.operands if isinstance(o, App) and o.op == "measure"]
        if not measures:
            return term
        others = [operand for operand in term.operands if operand not in measures]
        unit = self._unit(others[0], scope) if others else str(measures[0].operands[1])
        scaled: dict[Term, Term] = {
            measure: self._scaled(measure.operands[0], str(measure.operands[1]), unit)
            for measure in measures
        }
        if term.op == "between":  # "between 2 and 3 miles"
            bare = [operand for operand in others[1:] if isinstance(operand, Literal)]
            scaled |= {n: self._scaled(n, str(measures[0].operands[1]), unit) for n in bare}
        return term.head(*(scaled.get(operand, operand) for operand in term.operands))

    def _unit(self, value: Term, scope: Scope) -> str | None:
        sorts = self.typer.sorts(value, scope)
        unit = self.stored_unit(sorts)
        if unit is None and sorts & self.typer.mask(*self.ontology.declared.stored_in):
            raise FormError("the unit of this value is not known, so it cannot be converted")
        return unit

    def _scaled(self, value: Term, given: str | None, wanted: str | None) -> Term:
        units = self.ontology.declared.units
        if given not in units or wanted not in units or given == wanted:
            return value
        factor = units[given].size / units[wanted].size
        if isinstance(value, Literal) and not isinstance(value.value, str):
            return Literal(float(f"{value.value * factor:.15g}"))
        return call("*", Literal(factor), value)
