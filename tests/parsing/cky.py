"""An exhaustive CKY parser: every bracketing, with no normal form and no beam."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import inf

from semparse.ccg.combinators import Coordination
from semparse.logic.normal import normalise
from semparse.parsing.tables import MAX_UNARY_CHAIN


def best_scores(lattice, rules, typer, scorer):
    """Each finished form with its best score.

    "and X" is only half a phrase: the grammar lets it do nothing but take its left conjunct.
    So a cell maps a category, and whether it is such a half, to its terms and their scores.
    """

    def keep(items, key, term, score):
        if score > items[key].get(term, -inf) and typer.fits(term):
            items[key][term] = score

    def combined(lefts, rights):
        for (left, left_half), (right, right_half) in product(lefts, rights):
            for rule, category in () if left_half else combine(left, right):
                half = isinstance(rule, Coordination)
                if not right_half or not (half or rule.forward):
                    pairs = product(lefts[left, False].items(), rights[right, right_half].items())
                    for (a, a_score), (b, b_score) in pairs:
                        yield (category, half), rule.meaning(a, b), a_score + b_score

    def changed(items):
        for (source, half), terms in items.items():
            for rule, category in () if half else rules.change(source):
                for term, score in terms.items():
                    yield (category, False), rule.meaning(term), score + rule.weight

    def passed_over(start, end):
        for span in (span for span in lattice.spans if not span.entries):
            rests = [(span.end, end)] * (span.start == start and span.end < end)
            rests += [(start, span.start)] * (span.end == end and start < span.start)
            for rest in rests:
                for key, terms in cell(*rest).items():
                    for term, score in terms.items():
                        yield key, term, score + scorer.span(lattice, span)

    @cache
    def cell(start, end):
        items = defaultdict(dict)
        for span in lattice.spans:
            for entry in span.entries if (span.start, span.end) == (start, end) else ():
                score = scorer.span(lattice, span) + entry.weight
                keep(items, (entry.category, False), entry.term, score)
        for middle in range(start + 1, end):
            for item in combined(cell(start, middle), cell(middle, end)):
                keep(items, *item)
        for _ in range(MAX_UNARY_CHAIN):
            for item in list(changed(items)):
                keep(items, *item)
        for item in passed_over(start, end):
            keep(items, *item)
        return items

    combine = cache(lambda left, right: list(rules.combine(left, right)))
    forms = {}
    for (category, half), terms in cell(0, len(lattice.tokens)).items():
        for term, score in terms.items() if rules.finishes(category) and not half else ():
            form = normalise(term, typer.signature)
            if form is not None and typer.fits(form):
                forms[form] = max(score, forms.get(form, -inf))
    return forms
