"""Zero-pronoun resolution: antecedents, gaps, an ablation, the segmenter, and time."""

import re
import time
from collections import defaultdict
from dataclasses import replace
from itertools import cycle

from anaphora_tasks import duconv, multicast, multicast_cases, narrative_names
from common import arguments, unit
from fit_anaphora import corpus

from semparse.anaphora import load_model
from semparse.anaphora.analysis import Analyser
from semparse.anaphora.clauses import Clause
from semparse.anaphora.features import GROUPS
from semparse.anaphora.fitting import fit
from semparse.anaphora.gaps import gap, mentions
from semparse.anaphora.mentions import Position
from semparse.anaphora.phrases import noun_phrase
from semparse.anaphora.resolution import Discourse, Resolver, zeros
from semparse.anaphora.segmenter import Word

ROLES = {"p": "object", "poss": "possessor", "pred": "predicative"}
HUMAN = ("man", "woman", "person", "people")
ANALYSER = Analyser()
LEXICON = ANALYSER.lexicon


def likeliest(shares):
    """At a given gap, it is known that there is an antecedent and that it is no speaker."""
    allowed = [mention for mention in shares if mention and not mention.attributes.speaker]
    return max(allowed, key=shares.get, default=None)


def at_gaps(text, offsets, model):
    """The antecedent at each offset. No given gap is used to resolve another."""
    discourse, waiting, found = Discourse(model), sorted(set(offsets)), {}
    for clause in ANALYSER.clauses(text):
        unread = mentions(clause, LEXICON)
        while waiting and waiting[0] < clause.words[-1].end:
            offset = waiting.pop(0)
            while any(m.form != "gap" and m.start < offset for m in unread):
                discourse.read(unread.pop(0))
            zero = gap(clause, offset, LEXICON)
            found[offset] = likeliest(discourse.referents(discourse.antecedents(zero), zero))
        for mention in unread:
            discourse.read(mention)
    return {offset: mention.text for offset, mention in found.items() if mention}


def resolved(case, model):
    """What `resolve` gives between the start of the clause and the predicate."""
    found = zeros(case.text, ANALYSER.mentions(case.text), model)
    return [zero.antecedent for zero in found if case.clause <= zero.offset <= case.predicate]


def dialogues(cases, model, errors=False):
    """For each way of answering, whether each case is right, by half."""
    results = defaultdict(lambda: ([], []))
    for case in cases:
        given = at_gaps(case.text, [case.clause], model).get(case.clause, "")
        own = resolved(case, model)
        for name, answer in (("given gaps", given), ("resolve", own[-1] if own else "")):
            right = answer.replace(" ", "") == case.answer.strip("《》")
            results[f"DuConv, {name}"][case.half].append(right)
            if errors and not right and not case.half and name == "resolve":
                marked = f"{case.text[: case.predicate][-60:]}∅{case.text[case.predicate :][:14]}"
                print(marked.replace("\n", "/"), "=", case.answer, "NOT", given, own)
    return results


def abstentions(cases, model):
    """Where the dropped subject is a speaker, how often `resolve` names no one else."""
    halves = [], []
    for case in cases:
        named = [a for a in resolved(case, model) if a not in LEXICON.pronouns]
        halves[case.half].append(not named)
    return {"DuConv, speakers' gaps left alone": halves}


def annotated(text, tokens):
    """The task's mentions and every zero, described by position, form and function alone."""
    clause, sentence_at, words = 0, [0], ANALYSER.segmenter.words(text)
    for character in text:
        sentence_at.append(sentence_at[-1] + (character in "。？！\n"))
    for at, token in enumerate(tokens):
        clause += token.form.startswith("#")
        position = Position(token.utterance, sentence_at[token.start], clause)
        if token.form == "0":
            end = next((t.start for t in tokens[at:] if t.form.startswith("#")), len(text))
            rest = [word for word in words if token.start < word.end <= end]
            zero = gap(Clause(rest, position, None), token.start, LEXICON)
            yield at, replace(zero, role="subject" if token.subject else "object")
        elif token.nominal:
            written = text[token.start : token.end]
            role = "subject" if token.subject else ROLES.get(token.function, "oblique")
            part = "pronoun" if written in LEXICON.pronouns else "noun"
            if token.animacy == "h" and part == "noun" and LEXICON.kind(written) not in HUMAN:
                part = "name"
            alone = Clause([Word(written, part, token.start)], position, None)
            yield at, noun_phrase(alone, 0, 1, role, LEXICON)


def among_mentions(text, tokens, model):
    """For each zero, the task's mention that most probably refers to the same as it."""
    discourse, allowed = Discourse(model), []
    for at, mention in annotated(text, tokens):
        shares = discourse.read(mention)
        if tokens[at].overt and not mention.attributes.speaker:
            allowed.insert(0, (at, mention))
        elif shares:
            fits = {i: shares.get(m, 0) + discourse.overlap(shares, {m: 1.0}) for i, m in allowed}
            yield at, max(fits, key=fits.get, default=None)


def narratives(stories, model, errors=False):
    results = defaultdict(lambda: ([], []))
    for half, (text, tokens) in zip(cycle((0, 1)), stories.values()):
        cases, chosen = list(multicast_cases(tokens)), dict(among_mentions(text, tokens, model))
        for at in cases:
            right = tokens[chosen[at]].referent == tokens[at].referent
            results["Multi-CAST, given gaps and mentions"][half].append(right)
        given = at_gaps(text, [tokens[at].start for at in cases], model)
        found = list(zeros(text, ANALYSER.mentions(text), model))
        for at in cases:
            zero, (start, end) = tokens[at], reach(tokens, at)
            own = [z.antecedent for z in found if start <= z.offset <= end]
            wordings = {
                text[t.start : t.end]
                for t in tokens[:at]
                if t.nominal and t.referent == zero.referent and t.end > t.start
            }
            for name, answer in (
                ("given gaps", given.get(zero.start)),
                ("resolve", own and own[-1]),
            ):
                right = bool(answer) and answer.endswith(tuple(wordings))
                results[f"Multi-CAST, raw text, {name}"][half].append(right)
                if errors and not right and not half and name == "resolve":
                    marked = f"{text[: zero.start][-40:]}∅{text[zero.start :][:14]}"
                    print(
                        marked.replace("\n", "/"),
                        sorted(wordings, key=len)[-2:],
                        "NOT",
                        given.get(zero.start),
                        own,
                    )
    return results


def reach(tokens, at):
    """The offsets from the start of a zero's clause to its predicate."""
    start = next(t.start for t in reversed(tokens[:at]) if t.form.startswith("#"))
    rest = (t for t in tokens[at + 1 :] if "pred" in t.function or t.form.startswith("#"))
    return start, next(rest, tokens[at]).start


def baselines(cases, stories):
    import rjieba

    results = defaultdict(lambda: ([], []))
    for case in cases:
        nouns = [word for word in case.before if rjieba.tag(word)[-1][1].startswith("n")]
        results["DuConv, most recent noun"][case.half].append(nouns[-1:] == [case.answer])
    for half, (_, tokens) in zip(cycle((0, 1)), stories.values()):
        for at in multicast_cases(tokens):
            overt = [token for token in tokens[:at] if token.overt]
            for name, among in (("mention", overt), ("subject", [t for t in overt if t.subject])):
                right = [t.referent for t in among[-1:]] == [tokens[at].referent]
                results[f"Multi-CAST, most recent {name}"][half].append(right)
    return results


def gaps(stories, model):
    """Against Multi-CAST's zero subjects. A gap is right if it lies within a zero's `reach`."""
    for name, (text, tokens) in stories.items():
        subjects = [at for at, t in enumerate(tokens) if t.form.endswith("0") and t.subject]
        anaphoric = [
            at
            for at in subjects
            if any(t.referent == tokens[at].referent != "" and t.end > t.start for t in tokens[:at])
        ]
        found = list(ANALYSER.mentions(text))
        for title, gold, offsets in (
            ("all gaps", subjects, [m.start for m in found if m.form == "gap"]),
            ("with an antecedent", anaphoric, [zero.offset for zero in zeros(text, found, model)]),
        ):
            unmatched = set(offsets)
            for start, end in (reach(tokens, at) for at in gold):
                unmatched -= {min((o for o in unmatched if start <= o <= end), default=None)}
            right = len(offsets) - len(unmatched)
            shares = f"precision {right / len(offsets):.1%}, recall {right / len(gold):.1%}"
            print(f"{name}, {title}: {shares} of {len(gold)}")


def segmentation(path):
    right = total = 0
    for sentence in path.read_text(encoding="utf-8").split("\n\n"):
        words = [word.replace(" ", "") for word in re.findall(r"(?m)^\d+\t([^\t]+)", sentence)]
        gold, start = set(), 0
        for word in words:
            gold.add((start, start := start + len(word)))
        found = {(word.start, word.end) for word in ANALYSER.segmenter.words("".join(words))}
        right, total = right + len(gold & found), total + len(gold) + len(found)
    print(f"word F1 on {path.name}: {200 * right / total:.1f}")


def speed(text, model):
    resolver, u = Resolver(model), unit()
    for times in (1, 10):
        started = time.process_time()
        resolver.resolve(text * times)
        ms = (time.process_time() - started) * 1000
        print(f"{len(text) * times} characters: {ms:.0f} ms, {ms / u:.1f} U")


def report(results):
    for name, halves in results.items():
        shares = (
            f"{sum(h) / max(len(h), 1):6.1%} of {len(h)}"
            for h in ([*halves[0], *halves[1]], *halves)
        )
        print("{:<40} all {}   studied half {}   other half {}".format(name, *shares))


def main():
    parser = arguments(__doc__)
    parser.add_argument("--ablation", action="store_true", help="refit without each feature group")
    options = parser.parse_args()
    data, model = options.data, load_model()
    cases, stories = (
        list(duconv(data)),
        {name: multicast(data, name) for name in narrative_names(data)},
    )
    speakers = list(duconv(data, speakers=True))

    def measure(model, errors=False):
        results = dialogues(cases, model, errors) | abstentions(speakers, model)
        report(results | narratives(stories, model, errors))

    report(baselines(cases, stories))
    measure(model, options.errors)
    gaps(stories, model)
    segmentation(data / "segmentation" / "zh_gsdsimp-ud-dev.conllu")
    segmentation(data / "anaphora" / "unlabelled" / "gcdt-dev.conllu")
    speed((data / "anaphora" / "unlabelled" / "kdconv.txt").read_text("utf-8")[:20_000], model)
    if options.ablation:
        documents, start = corpus(data)
        print("Before EM")
        measure(replace(start, predicates=model.predicates))
        print("Without the written weights for gaps")
        measure(replace(model, links={k: w for k, w in model.links.items() if k[:4] != "gap "}))
        print("Without verb compatibility")
        measure(replace(model, predicates={}))
        for group in GROUPS:
            print(f"Without {group}")
            measure(fit(documents, start, without=[group]))


if __name__ == "__main__":
    main()
