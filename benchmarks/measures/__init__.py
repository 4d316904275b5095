"""Each measure prints its figures, and then how they stand against its targets."""

from collections.abc import Callable, Coroutine

from benchmarks.measures.browser import click
from benchmarks.measures.capacity import crowd, long_run, mix, one_table, slow_disk, throughput
from benchmarks.measures.fairness import fairness
from benchmarks.measures.growth import commands, history, scale
from benchmarks.measures.languages import languages
from benchmarks.measures.loading import loading
from benchmarks.measures.long_commands import driving, house_rules, training, voyage
from benchmarks.measures.programs import cli, copying, start
from benchmarks.plan import Plan

MEASURES: dict[str, Callable[[Plan], Coroutine[None, None, None]]] = {
    measure.__name__.replace("_", "-"): measure
    for measure in (
        *(throughput, slow_disk, mix, one_table, crowd, long_run),
        *(commands, scale, history, click, loading, start, cli, copying),
        *(training, voyage, languages, driving, house_rules, fairness),
    )
}
USUAL = [name for name, measure in MEASURES.items() if measure is not copying]
