#!/usr/bin/env python3
"""Time elicitc beside HiGHS on simulated designs of the usual size, with one thread each. Needs `pip install highspy`.

Each seed gives a study with its own size, agreement and mix of constraints. elicitc is timed as a whole process that
finds the vocabulary, its ties and the effect of each constraint, and then solves 100 resamples. HiGHS is charged for
100 solves of `elicitc emit --form compact`, at the mean time that it takes for three resamples.
"""

import argparse
import itertools
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from highs import TOLERANCE, with_elicitc, with_highs

RESAMPLES = 100
HEAD = 'study Simulated; dimension motion; dimension way; dimension place; sign [motion, way, place]; data "data.csv"'
GROUPINGS = [
    [],
    ["group same motion"],
    ["group same way"],
    ["group same motion", "group same place"],
    ["group same motion where place = p0", "group same way where place = p1"],
    ["group all", "limit 2 signs per referent"],
]

# The signs that one participant proposed, in the order of the referents
Answers = list[str]


@dataclass
class Timing:
    seed: int
    elicitc: float
    highs: float

    def ratio(self) -> float:
        return self.highs / self.elicitc


def simulate(chance: random.Random, referents: int, motions: int) -> list[Answers]:
    """Each referent ranks the signs in its own way, with popular signs high for all, and so contested."""
    values = itertools.product(range(motions), range(chance.randint(4, 6)), range(chance.randint(2, 4)))
    signs = [f"m{motion},w{way},p{place}" for motion, way, place in values]
    chance.shuffle(signs)
    steepness = chance.uniform(0.8, 2.0)
    weights = [(rank + 2.5) ** -steepness for rank in range(len(signs))]
    rankings = []
    for _ in range(referents):
        scores = {sign: chance.random() * (popularity + 8) for popularity, sign in enumerate(signs)}
        rankings.append(sorted(signs, key=lambda sign: scores[sign]))
    return [[chance.choices(ranking, weights)[0] for ranking in rankings] for _ in range(chance.randint(12, 40))]


def constraints(chance: random.Random, referents: int, motions: int) -> list[str]:
    r = [f"r{referent}" for referent in chance.sample(range(referents), 9)]
    optional = [
        "capacity 2 where motion = m0",
        "require all",
        f"limit {chance.randint(4, motions - 1)} values of motion",
        f"match [{r[0]}, {r[1]}] on motion",
        f"match [{r[2]}, {r[3]}] on place",
        f"differ [{r[4]}, {r[5]}, {r[6]}] on motion",
        f"pair [{r[7]}, {r[8]}] on way in [[w0, w1], [w2, w3]]",
    ]
    return chance.choice(GROUPINGS) + [statement for statement in optional if chance.random() < 0.4]


def write_data(folder: Path, participants: list[Answers]) -> None:
    rows = ["participant,referent,motion,way,place"]
    for participant, answers in enumerate(participants, start=1):
        rows += [f"P{participant},r{referent},{sign}" for referent, sign in enumerate(answers)]
    (folder / "data.csv").write_text("\n".join(rows))


def race(binary: str, seed: int, folder: Path) -> Timing | None:
    """The two times for one design, or nothing if no vocabulary meets its constraints."""
    chance = random.Random(seed)
    referents, motions = chance.randint(10, 45), chance.randint(6, 16)
    participants = simulate(chance, referents, motions)
    spec, program = folder / "simulated.study", folder / "compact.lp"
    statements = [HEAD, *constraints(chance, referents, motions), f"analyze bootstrap {{ samples {RESAMPLES} }}"]
    spec.write_text("\n".join(statements))

    def highs_on(sample: list[Answers]) -> tuple[float, float]:
        write_data(folder, sample)
        emit = [binary, "emit", str(spec), "--form", "compact"]
        program.write_bytes(subprocess.run(emit, capture_output=True, check=True).stdout)
        return with_highs(program)

    resamples = [chance.choices(participants, k=len(participants)) for _ in range(3)]
    theirs = RESAMPLES * mean(highs_on(resample)[0] for resample in resamples)
    _, optimum = highs_on(participants)
    try:
        ours, objective = with_elicitc([binary, "run", str(spec), "--format", "json", "--threads", "1"])
    except subprocess.CalledProcessError as error:
        if b"elicitc::design::conflict" in error.stderr:
            return None
        raise
    if abs(objective - optimum) > TOLERANCE:
        sys.exit(f"the optima differ at seed {seed}: elicitc {objective}, HiGHS {optimum}")
    return Timing(seed, ours, theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--designs", type=int, default=100)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        seeds = range(options.first_seed, options.first_seed + options.designs)
        raced = [race(options.binary, seed, Path(folder)) for seed in seeds]

    timings = [timing for timing in raced if timing is not None]
    slowest = max(timings, key=lambda timing: timing.elicitc)
    closest = min(timings, key=Timing.ratio)
    print(f"{len(timings)} designs, and {len(raced) - len(timings)} with no vocabulary")
    print(
        f"Time: median {median(t.elicitc for t in timings):.3f} s, worst {slowest.elicitc:.3f} s (seed {slowest.seed})"
    )
    print(f"Ratio: median {median(t.ratio() for t in timings):.0f}, worst {closest.ratio():.0f} (seed {closest.seed})")


if __name__ == "__main__":
    main()
