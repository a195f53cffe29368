"""The network in floating point, and how it learns. remake/players/eternity/network.py explains its shape."""

from pathlib import Path

import numpy as np

from remake.files import replacing
from remake.players.eternity.layout import HIDDEN, OUTPUT_BITS, ROW_BITS, ROWS, UNIT
from tools.training.accelerator import compilable
from tools.training.eternity.features import describe
from tools.training.eternity.position import NOBODY, Array, Record

NETWORK = np.dtype(
    (
        np.record,
        [
            ("rows", "f4", (ROWS, 2 * HIDDEN)),
            ("outputs", "f4", (5, HIDDEN)),  # by the number of seats
            # What the last position gave, by seat
            ("sums", "f4", (4, 2 * HIDDEN)),
            ("hidden", "f4", (4, HIDDEN)),
            ("slopes", "f4", (4, 2 * HIDDEN)),
            ("shares", "f4", 4),
            # AdaGrad's sums of squared gradients, which let a rare feature take longer steps than a common one
            ("row_wear", "f4", ROWS),
            ("output_wear", "f4", 5),
        ],
    )
)

_ZERO = np.float32(0)
_PER_UNIT = np.float32(1 / UNIT)


def new_network(chance: np.random.Generator) -> Record:
    network = np.zeros(1, NETWORK)[0]
    network.rows[:] = chance.normal(0, 0.01, network.rows.shape)
    network.outputs[:] = np.resize([0.2, -0.2], HIDDEN)
    network.row_wear[:] = network.output_wear[:] = 1
    return network


def loaded(path: Path) -> Record:
    """The network that `save` wrote."""
    network = np.zeros(1, NETWORK)[0]
    with np.load(path) as file:
        network.rows[:] = file["rows"] / 2**ROW_BITS
        network.outputs[:] = file["outputs"] / 2**OUTPUT_BITS * np.log(2)
    network.row_wear[:] = network.output_wear[:] = 1
    return network


def forget_wear(network: Record) -> None:
    """A little each round, or the steps would dwindle while there is still much to learn."""
    for wear in (network.row_wear, network.output_wear):
        wear += 0.02 * (1 - wear)


def save(network: Record, path: Path) -> None:
    """Write the weights as the players read them: whole numbers, with strengths as powers of 2 rather than of e."""
    rows = _whole(network.rows * 2**ROW_BITS)
    outputs = _whole(network.outputs * 2**OUTPUT_BITS / np.log(2))
    with replacing(path) as file:
        np.savez_compressed(file, rows=rows, outputs=outputs)


def _whole(weights: Array) -> Array:
    if not np.abs(weights).max() < np.iinfo(np.int16).max:
        raise OverflowError("training has diverged: a weight does not fit in 16 bits")
    return np.rint(weights).astype(np.int16)


@compilable
def appraise(network: Record, position: Record, seen: Record) -> None:
    """Leave each seat's chance of winning in `network.shares`, and the position's features in `seen`."""
    if position.winner != NOBODY:
        for seat in range(4):
            network.shares[seat] = seat == position.winner
        return
    describe(position, seen)
    for seat in range(4):
        for unit in range(2 * HIDDEN):
            network.sums[seat, unit] = 0
        for feature in range(seen.count[seat] * position.playing[seat]):
            amount = np.float32(seen.amounts[seat, feature]) * _PER_UNIT
            _add_scaled(network.sums[seat], network.rows[seen.rows[seat, feature]], amount)
    sums, per_rival, total = network.sums, np.float32(1 / (position.seats - 1)), _ZERO
    for seat in range(4):
        network.shares[seat] = 0
        if position.playing[seat]:
            strength = _ZERO
            for unit in range(HIDDEN):
                other = HIDDEN + unit
                rivals = sums[0, other] + sums[1, other] + sums[2, other] + sums[3, other] - sums[seat, other]
                network.hidden[seat, unit] = active = max(_ZERO, sums[seat, unit] + rivals * per_rival)
                strength += active * network.outputs[position.seats, unit]
            network.shares[seat] = np.exp(strength)
            total += network.shares[seat]
    for seat in range(4):
        network.shares[seat] /= total


@compilable
def _add_scaled(total: Array, row: Array, scale: np.float32) -> None:
    for unit in range(2 * HIDDEN):
        total[unit] += scale * row[unit]


@compilable
def learn(network: Record, positions: Array, targets: Array, order: Array, rate: float, seen: Record) -> None:
    """One step down the cross-entropy for each position, in this order."""
    for number in order:
        position = positions[number]
        appraise(network, position, seen)
        _learn_outputs(network, position, targets[number], rate)
        for seat in range(4):
            if position.playing[seat]:
                _learn_rows(network, seat, rate, seen)


@compilable
def _learn_outputs(network: Record, position: Record, target: Array, rate: float) -> None:
    """Also passes the error back, as the `slopes` of each seat's sums."""
    slopes, outputs = network.slopes, network.outputs[position.seats]
    for seat in range(4):
        error = target[seat] - network.shares[seat]
        network.output_wear[position.seats] += error * error
        for unit in range(HIDDEN):
            slopes[seat, unit] = error * outputs[unit] if network.hidden[seat, unit] > 0 else _ZERO
    step = np.float32(0.1 * rate / np.sqrt(network.output_wear[position.seats]))
    per_rival = np.float32(1 / (position.seats - 1))
    for seat in range(4):
        error = target[seat] - network.shares[seat]
        for unit in range(HIDDEN):
            rivals = slopes[0, unit] + slopes[1, unit] + slopes[2, unit] + slopes[3, unit] - slopes[seat, unit]
            slopes[seat, HIDDEN + unit] = rivals * per_rival
            outputs[unit] += step * error * network.hidden[seat, unit]


@compilable
def _learn_rows(network: Record, seat: int, rate: float, seen: Record) -> None:
    size = _ZERO
    for unit in range(2 * HIDDEN):
        size += network.slopes[seat, unit] * network.slopes[seat, unit]
    for feature in range(seen.count[seat]):
        row, amount = seen.rows[seat, feature], np.float32(seen.amounts[seat, feature]) * _PER_UNIT
        network.row_wear[row] += size * amount * amount
        step = np.float32(rate) * amount / np.sqrt(network.row_wear[row])
        _add_scaled(network.rows[row], network.slopes[seat], step)
