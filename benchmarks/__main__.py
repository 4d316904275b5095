"""Measures the service, beside its peers if their folder is there. All load is on loopback."""

import os
import platform
import resource
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path

import uvloop

from benchmarks.measures import MEASURES, USUAL
from benchmarks.peers import install_peers
from benchmarks.plan import Plan
from benchmarks.stage import SCRATCH, data_folder
from companion.campaign.hosting.registration import register_subjects
from companion.server.running import tune_interpreter

PEERS = Path(__file__).parents[2] / "shared" / "peers"
OPEN_FILES = 8_192


def main() -> None:
    parser = ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="\n".join(f"{name:12}{each.__doc__}" for name, each in MEASURES.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("measures", nargs="*", help="any of those below")
    parser.add_argument("--seconds", type=float, default=3, help="for each run, up to 100")
    parser.add_argument("--peers", type=Path, default=PEERS, help="the peers' folder")
    parser.add_argument("--alone", action="store_true", help="leave the peers out")
    args = parser.parse_args()
    if unknown := set(args.measures) - MEASURES.keys():
        parser.error(f"no measure is called {min(unknown)}; choose from {', '.join(MEASURES)}")
    if not 0 < args.seconds <= 100:  # the floor's server stops itself after two minutes
        parser.error("--seconds must be above 0 and at most 100")

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))
    print(
        f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}, "
        f"load average {os.getloadavg()[0]:.1f}, data in {SCRATCH}"
    )
    compare = not args.alone and args.peers.is_dir()
    if not args.alone and not compare:
        print(f"No peers at {args.peers}, so Companion is measured alone, with no ratios.")
    register_subjects()
    tune_interpreter()  # some measures run a campaign here, and should see what the service would
    began = time.perf_counter()
    with data_folder() as folder:
        plan = Plan(args.seconds, install_peers(args.peers) if compare else None, Path(folder))
        for name in args.measures or USUAL:
            print(f"\n{name}: {MEASURES[name].__doc__}", flush=True)
            uvloop.run(MEASURES[name](plan))
    print(f"\nMeasured in {time.perf_counter() - began:.0f} seconds.")


main()
