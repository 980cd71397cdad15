"""The commands `train` and `eval`."""

from __future__ import annotations

import gc
import json
import sys
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import click

from semparse import api
from semparse.answering.language import DEFAULT
from semparse.cli import options
from semparse.cli.rendering import echo
from semparse.scorers.model import SWITCHABLE

if TYPE_CHECKING:
    from semparse.learning.evaluation import Evaluation
    from semparse.learning.translations import Translations


def _learning(command: options.Command) -> options.Command:
    for option in (
        options.scoring,
        click.option("--from-scratch", is_flag=True, help="No written words: templates and names."),
        click.option(
            "--names", metavar="TSV", help="Names in this language, with their constants."
        ),
        click.option("--lang", metavar="L", help="The language of the examples; by default en."),
        options.kb,
        click.argument("examples", nargs=-1, required=True),
    ):
        command = option(command)
    return command


def _progress(stage: str, done: int, total: int) -> None:
    """A line that is rewritten in a terminal, and otherwise a line for each quarter."""
    if sys.stderr.isatty():
        click.echo(f"\r{stage}: {100 * done // total}%", err=True, nl=done == total)
    elif done == 1 or 4 * done // total > 4 * (done - 1) // total:
        click.echo(f"{stage}: {100 * done // total}%", err=True)


@click.command()
@_learning
@click.option("--out", required=True, metavar="DIR", help="The workspace to write.")
def train(
    examples: tuple[str, ...], out: str, kb: str | None, lang: str | None, **rest: Any
) -> None:
    """Learn a lexicon and weights from examples."""
    gc.enable()
    report = api.train(examples, out, kb, lang=lang or DEFAULT, progress=_progress, **rest)
    if report.right:
        before, after = report.right
        echo(f"Refitted the ranker on {report.examples} examples. Ask with --kb {out}.")
        echo(f"Its best reading is right for {after} of them; before, for {before}.")
    else:
        senses = f"{report.lexemes} word senses"
        echo(f"Learned {senses} from {report.examples} examples: {report.lexicon}")
    if report.held_out:
        precision, coverage = report.held_out
        echo(
            f"Below a confidence of {report.threshold:.2f} it declines. In cross-validation that "
            f"answered {coverage:.0%} of the questions, {precision:.0%} of them rightly."
        )
    if report.unreached:
        echo(f"No derivation reaches {len(report.unreached)} of the examples:")
        for example in report.unreached:
            echo(f"  {example.where}: {example.question}")
        if report.right:
            echo("Training learns no words for tables. `semparse teach` adds words and examples.")


@click.command("eval")
@_learning
@click.option("--folds", type=int, metavar="N", help="Train and test by N-fold cross-validation.")
@click.option("--ablation", is_flag=True, help="Measure again without each scorer in turn.")
@click.option(
    "--translation",
    is_flag=True,
    help="Measure generation and translation, on one file for each language of --lang en,zh.",
)
@click.option("--json", "as_json", is_flag=True, help="One JSON object.")
def evaluate(
    examples: tuple[str, ...],
    kb: str | None,
    lang: str | None,
    folds: int | None,
    ablation: bool,
    translation: bool,
    as_json: bool,
    **rest: Any,
) -> None:
    """Measure exact match, answer accuracy, precision, coverage and oracle."""
    gc.enable()
    if folds is None and (rest["from_scratch"] or rest["names"]):
        raise click.UsageError("--from-scratch and --names are for training; add --folds N")
    if translation:
        codes = (lang or DEFAULT).split(",")
        if ablation or len(set(codes)) != len(examples):
            raise click.UsageError("give one file for each language of --lang, and no --ablation")
        found = _translations(dict(zip(codes, examples, strict=False)), kb, folds, rest)
        echo(
            json.dumps(found.to_json(), ensure_ascii=False)
            if as_json
            else "\n".join(_matrix(found))
        )
        return

    def measured(*without: str) -> Evaluation:
        if trainer:
            return trainer.cross_validate(folds or 0, without)
        base = api.Semparse(kb, scorers=rest["scorers"], without=(*rest["without"], *without))
        return base.evaluate(examples, lang=lang)

    trainer = None
    if folds is not None:
        trainer = api.trainer(examples, kb, lang=lang or DEFAULT, progress=_progress, **rest)
    whole = measured()
    ablated = {name: measured(name).metrics() for name in SWITCHABLE if ablation}
    if as_json:
        click.echo(json.dumps(whole.to_json() | {"ablation": ablated}, ensure_ascii=False))
    else:
        echo("\n".join(_lines(whole, ablated)))


def _lines(whole: Evaluation, ablated: Mapping[str, Mapping[str, float | None]]) -> Iterator[str]:
    for miss in whole.errors():
        yield f"{miss.where}: {miss.question}" + " (the answer is right)" * miss.right
        yield f"  expected  {miss.expected}"
        yield f"  got       {miss.got}"
    rows = {f"{len(whole.outcomes)} examples": whole.metrics()}
    rows |= {f"without {name}": dict(metrics) for name, metrics in ablated.items()}
    yield from [""] * bool(whole.errors())
    yield " " * 20 + "".join(f"{name:>11}" for name in whole.metrics())
    for title, metrics in rows.items():
        cells = ("-" if value is None else f"{100 * value:.1f}" for value in metrics.values())
        yield f"{title:<20}" + "".join(f"{cell:>11}" for cell in cells)


def _translations(
    files: Mapping[str, str], kb: str | None, folds: int | None, rest: Mapping[str, Any]
) -> Translations:
    if folds is not None:
        return api.cross_validate_translation(files, folds, kb, progress=_progress, **rest)
    return api.Semparse(kb, scorers=rest["scorers"], without=rest["without"]).evaluate_translation(
        files
    )


def _matrix(found: Translations) -> Iterator[str]:
    yield f"{'from':<8}{'to':<8}{'BLEU':>8}{'chrF':>8}{'coverage':>10}{'meaning':>10}"
    for (source, target), metrics in sorted(found.metrics().items()):
        bleu, chrf, coverage, meaning = metrics.values()
        shares = f"{100 * coverage:>10.1f}{100 * meaning:>10.1f}"
        yield f"{source:<8}{target:<8}{bleu:>8.1f}{chrf:>8.1f}{shares}"
