"""The fights' odds, against calculations that share no code with them, and their sizing."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import REPOSITORY, hero

from sisugen.dice import Roll, die
from sisugen.games.interface import PregenOptions
from sisugen.games.risus import fights as risus
from sisugen.games.risus.rating import Rating
from sisugen.games.sisu import fights as sisu
from sisugen.project.loader import ProjectLoader
from sisugen.reading.project import find_project


@pytest.fixture(scope="module")
def loader():
    return ProjectLoader(find_project(REPOSITORY, None))


def seated(loader, game, order):
    party = [member.character for member in loader.pregens(game, order)]
    return party, loader.ruleset(game).starter(order, party)


def played_out(hp, damage):
    """The mean of the rounds is the sum, over rounds, of the chance of still standing."""
    total = sum(damage.values())
    standing, rounds = {hp: 1.0}, 0.0
    while (alive := sum(standing.values())) > 1e-13:
        rounds, after = rounds + alive, Counter()
        for (left, share), (lost, ways) in product(standing.items(), damage.items()):
            if lost < left:
                after[left - lost] += share * ways / total
        standing = after
    return rounds


def blow(attacker, target):
    """The best attack, by the rules' words and icepool's dice."""
    d = icepool.d
    swings = [
        icepool.highest(d(attacker.stats[gear.stat]), d(gear.die))
        for gear in attacker.inventory
        if gear.is_weapon
    ]
    body = d(attacker.stats["body"])
    swings.append(body if any(s.unarmed for s in attacker.skills) else icepool.lowest(body, body))
    hits = [(swing - d(target.stats["body"]) - target.armor) for swing in swings]
    return max((hit.map(lambda lost: max(0, lost)) for hit in hits), key=lambda hit: hit.mean())


def test_rounds_count_the_damage_wasted_on_the_last_blow():
    # HP ÷ mean would give 12/7; the known answer for one die is (7/6) ** 5.
    assert sisu.rounds_to_drop(6, die(6)) == Fraction(7, 6) ** 5
    assert sisu.rounds_to_drop(5, Roll({0: 3, 2: 1})) == 12


@settings(max_examples=40)
@given(
    st.integers(1, 130),
    st.dictionaries(st.integers(1, 15), st.integers(1, 9), min_size=1, max_size=5),
    st.integers(0, 6),
)
def test_rounds_match_playing_the_fight_out(hp, hits, misses):
    damage = {0: misses, **hits}
    assert float(sisu.rounds_to_drop(hp, Roll(damage))) == pytest.approx(played_out(hp, damage))


def test_a_vast_foe_takes_what_renewal_theory_says():
    hp, mean, square = 10**9, Fraction(7, 2), Fraction(91, 6)
    expected = hp / mean + (square - mean) / (2 * mean**2)
    assert abs(sisu.rounds_to_drop(hp, die(6)) - expected) < 1e-6


@pytest.mark.parametrize(("size", "setting"), [(1, "modern"), (3, "fantasy"), (5, "modern")])
def test_both_figures_of_every_fight_match_icepool(loader, size, setting):
    party, starter = seated(loader, "sisu", PregenOptions(size, size, setting))
    groups = [group for fight in starter.fights for group in fight.groups]
    assert len(groups) >= 2
    for group in groups:
        volley = sum(blow(member, group.foe) for member in party)
        assert float(group.rounds_to_drop_foe) == pytest.approx(played_out(group.hp, dict(volley)))
        expected = [played_out(member.hp.max, dict(blow(group.foe, member))) for member in party]
        assert [*map(float, group.rounds_to_drop_heroes)] == pytest.approx(expected)


def test_a_side_that_cannot_be_hurt(loader):
    feeble = {"npc": True, "stats": dict.fromkeys(("body", "mind", "sense", "sisu"), 4)}
    files = [hero("moth.yaml", **feeble), hero("wall.yaml", **feeble, base_armor=5)]
    moth, wall = (member.character for member in loader.read(files).members)
    [hopeless] = sisu.plan_fights([wall], [moth])
    assert hopeless.groups[0].rounds_to_drop_foe is None
    assert (hopeless.verdict, hopeless.stage) == ("deadly", len(sisu.TOLLS))
    [harmless] = sisu.plan_fights([moth], [wall])
    assert harmless.groups[0].rounds_to_drop_heroes == [None]
    assert harmless.toll == 0


@pytest.mark.parametrize("start", ["skilled", "unskilled"])
@pytest.mark.parametrize("size", [1, 2, 3, 5, 8])
def test_no_party_is_sent_into_a_deadly_or_empty_fight(loader, size, start):
    for seed in range(6):
        order = PregenOptions(size, seed, ("fantasy", "modern")[seed % 2], start)
        _, starter = seated(loader, "sisu", order)
        fights = [fight for fight in starter.fights if fight.stage < len(sisu.TOLLS)]
        assert fights
        assert all(fight.verdict != "deadly" for fight in fights)
        met = {group.foe.name for fight in starter.fights for group in fight.groups}
        assert starter.adventure.foes[-1] in met
        assert met <= set(starter.adventure.foes)
        if size == 5:
            assert [f.toll for f in fights] == pytest.approx([*map(float, sisu.TOLLS)], rel=0.4)


def test_a_larger_party_meets_more(loader):
    def foes_hp(size):
        fights = seated(loader, "sisu", PregenOptions(size, 4))[1].fights
        return sum(group.hp * group.count for fight in fights for group in fight.groups)

    assert foes_hp(2) < foes_hp(4) < foes_hp(6)


def contest_by_icepool(leader, helper_dice, foe):
    """Follow the chance of each state forwards, a round at a time."""
    sixes = helper_dice @ icepool.d6.map(lambda face: 6 * (face == 6))

    @cache
    def wins(ours, theirs):
        lead = ours @ icepool.d6 + sixes - theirs @ icepool.d6
        return Fraction(lead.quantity(">", 0), lead.denominator() - lead.quantity("==", 0))

    states, won, rounds = {(leader, foe): Fraction(1)}, Fraction(0), Fraction(0)
    while states:
        rounds, after = rounds + sum(states.values()), Counter()
        for (ours, theirs), share in states.items():
            after[ours, theirs - 1] += share * wins(ours, theirs)
            after[ours - 1, theirs] += share * (1 - wins(ours, theirs))
        won += sum(share for (_, theirs), share in after.items() if not theirs)
        states = {state: share for state, share in after.items() if all(state)}
    return risus.Contest(won, rounds)


@pytest.mark.parametrize(("mine", "theirs", "percent"), [(2, 1, 95.0), (3, 2, 91.8), (4, 3, 89.5)])
def test_a_duel_has_its_published_chance(loader, mine, theirs, percent):
    odds = risus.contest(Rating(mine), [], Rating(theirs), loader.ruleset("risus").rules)
    assert round(float(odds.chance) * 100, 1) == percent


@pytest.mark.parametrize("size", [1, 3, 5, 9])
def test_risus_contests_match_icepool_and_grow_harder(loader, size):
    party, starter = seated(loader, "risus", PregenOptions(size, size))
    for fight in starter.fights:
        leader, *helpers = (member.best.dice for member in fight.team)
        assert len(fight.team) == min(size, 6)
        assert leader == max(member.best.dice for member in party)
        assert fight.together == contest_by_icepool(leader, sum(helpers), fight.rating.dice)
        assert fight.alone == contest_by_icepool(leader, 0, fight.foe.best.dice)
    chances = [fight.together.chance for fight in starter.fights]
    assert chances == sorted(chances, reverse=True)
    assert chances == pytest.approx(risus.CHANCES, abs=0.2)
