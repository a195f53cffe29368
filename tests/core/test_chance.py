from collections import Counter

import pytest

from remake.core.chance import WORDS, Generator

# The outputs of Vigna's splitmix64.c, as other implementations publish them in their own tests.
VECTORS = {
    0: [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F],
    1234567: [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ],
    1477776061723855037: [1985237415132408290, 2979275885539914483, 13511426838097143398, 8488337342461049707],
}


@pytest.mark.parametrize("seed", VECTORS)
def test_the_generator_gives_splitmix64s_published_numbers(seed):
    chance = Generator(seed)
    assert [chance.next() for _ in VECTORS[seed]] == VECTORS[seed]


def test_a_stream_resumes_from_its_word():
    chance = Generator(1234567)
    chance.next()
    assert Generator(chance.word).next() == VECTORS[1234567][1]


def test_the_word_wraps_at_64_bits():
    chance = Generator(WORDS - 1)
    chance.next()
    assert chance.word == 0x9E3779B97F4A7C15 - 1


def test_a_bounded_number_is_the_remainder_of_one_output():
    chance = Generator(1234567)
    assert [chance.below(20) for _ in range(5)] == [number % 20 for number in VECTORS[1234567]]


def test_a_choice_takes_one_output():
    assert Generator(1234567).choice("abcdefg") == "abcdefg"[VECTORS[1234567][0] % 7]


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Generator(1)
    orders = Counter("".join(chance.shuffled("abcd")) for _ in range(12_000))
    assert len(orders) == 24
    assert all(420 < count < 580 for count in orders.values())


def test_a_shuffle_leaves_its_argument_alone():
    cards = list(range(20))
    assert Generator(1).shuffled(cards) != cards == list(range(20))
