"""`python -m tools.campaign COMMAND`

balance RUNS.jsonl   Whole runs on each difficulty, and with each bad habit on fair
fit RUNS.jsonl       Fits the estimate to every real battle in the file, after --runs more with any contracts
random               Random answers, with a twin that is reloaded at every question
keep                 Writes the save that holds today's format still

Each run is added to the file as it ends, and is not played again. After changing the game, start a new file.
"""

import argparse
from pathlib import Path

from tools.campaign.checks import at_random, keep
from tools.campaign.fit import fit
from tools.campaign.runs import balance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for name, work, runs in (("balance", balance, 60), ("fit", fit, 0), ("random", at_random, 5)):
        command = commands.add_parser(name)
        command.set_defaults(work=work)
        command.add_argument("--runs", type=int, default=runs)
        command.add_argument("--seed", type=int, default=0, help="the first run's")
        if work is not fit:
            command.add_argument("--drawn", action="store_true", help="draw battles from the estimate")
        if work is not at_random:
            command.add_argument("file", type=Path)
            command.add_argument("--jobs", type=int, default=1)
    commands.choices["balance"].add_argument("--only", nargs="+", metavar="DIFFICULTY/POLICY")
    commands.choices["random"].add_argument("--every", type=int, default=1, help="questions between reloads")
    commands.add_parser("keep").set_defaults(work=keep)
    args = parser.parse_args()
    args.work(args)


if __name__ == "__main__":
    main()
