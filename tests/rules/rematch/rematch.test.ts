import { REMATCH_STRENGTHS } from '../../../assets/scripts/data/rematchStrengths';
import { advance, dispatch, stateHash, type Command, type Game } from '../../../assets/scripts/rules';
import { Rehearsal } from '../../../assets/scripts/rules/combat';
import { countOf } from '../../../assets/scripts/rules/party';
import { paceOf } from '../../../assets/scripts/rules/systems/base';
import {
  rematchEncounter,
  rematchMatchup,
  seriesChancePercent,
  yieldPercent,
} from '../../../assets/scripts/rules/systems/rematch';
import { wear } from '../items/bag';
import { eventsOf, gameAt, only, reloaded, type Scenario } from '../scenario';

const PARTY = { wukong: 90, bajie: 90, tang_monk: 90, hunter_liu: 90, earth_god: 90 };
const FIGHT = { type: 'FightRematch', chapter: 4 } as const;

const veteran = (scenario: Scenario = {}) => gameAt({ cleared: 205, party: PARTY, bench: ['nezha'], ...scenario });

/** The fourth boss is made so strong at every tier. */
function atStrength(strength: number) {
  jest.replaceProperty(REMATCH_STRENGTHS as number[][], 3, Array(5).fill(strength));
}

afterEach(() => jest.restoreAllMocks());

function fight(game: Game, command: Command = FIGHT) {
  const events = eventsOf(game, () => dispatch(game, command));
  return only('RematchFought', events)[0];
}

it('gives the tiers one at a time, each for three wins, and keeps them in a save and through a rebirth', () => {
  atStrength(1);
  const game = veteran();
  expect(fight(game)).toMatchObject({ chapter: 4, tier: 1, wins: 3, losses: 0 });
  for (const tier of [2, 3, 4, 5]) expect(fight(game).tier).toBe(tier);
  expect(dispatch(game, FIGHT)).toEqual({ reason: 'no_tier_left' });
  expect(dispatch(game, { type: 'Rebirth' })).toBeUndefined();
  expect(reloaded(game).state.rematchTiers.slice(2, 5)).toEqual([0, 5, 0]);
});

it('gives nothing for a loss, and throws new dice at the next try, but the same after a reload', () => {
  atStrength(100_000);
  const game = veteran();
  const again = reloaded(game);
  const first = fight(game);
  expect(first).toMatchObject({ wins: 0, losses: 3 });
  expect(game.state.rematchTiers[3]).toBe(0);
  expect(fight(game).seed).not.toBe(first.seed);
  expect(fight(again).seed).toBe(first.seed);
});

it('makes a slim chance slimmer, and a good one better', () => {
  // 10p³ − 15p⁴ + 6p⁵
  expect([1, 20, 50, 80].map((percent) => Number(seriesChancePercent(percent).toFixed(3)))).toEqual([
    0.001, 5.792, 50, 94.208,
  ]);
});

it('can be played again from its seed, by a party that never takes the road', () => {
  const party = ['nezha', 'wukong', 'bajie', 'tang_monk', 'hunter_liu'] as const;
  const build = { party, strategies: { nezha: 'opening' } } as const;
  const [game, untouched] = [veteran(), veteran()];
  const chanceAt = (strength: number) => {
    atStrength(strength);
    return new Rehearsal(rematchMatchup(game, { chapter: 4, tier: 1 }, build)).run(20).chancePercent;
  };
  for (let strength = 10; chanceAt(strength) > 70;) strength = Math.ceil(strength * 1.02);

  for (let tries = 0; tries < 10; tries++) {
    game.state.rematchTiers[3] = 0;
    const { wins, losses, seed } = fight(game, { ...FIGHT, ...build });
    expect(new Rehearsal(rematchMatchup(game, { chapter: 4, tier: 1 }, build), seed).run(wins + losses).wins).toBe(
      wins,
    );
    expect(game.state.rematchTiers[3]).toBe(wins === 3 ? 1 : 0);
  }
  for (const each of [game, untouched]) advance(each, 20_000);
  expect([game.state.party, game.state.fight]).toEqual([untouched.state.party, untouched.state.fight]);
});

it.each([
  ['before rematches open', 199, FIGHT, 'feature_closed'],
  ['an unbeaten boss', 205, { ...FIGHT, chapter: 21 }, 'boss_unbeaten'],
  ['a chapter that is none', 205, { ...FIGHT, chapter: 1.5 }, 'boss_unbeaten'],
  ['a hero who has not joined', 205, { ...FIGHT, party: ['wukong', 'erlang'] }, 'not_joined'],
  ['a strategy that is none', 205, { ...FIGHT, strategies: { bajie: 'nap' } }, 'no_such_strategy'],
])('refuses %s, and changes nothing', (_, cleared, command, reason) => {
  const game = veteran({ cleared });
  const before = stateHash(game.state);
  expect(dispatch(game, command as Command)).toMatchObject({ reason });
  expect(stateHash(game.state)).toBe(before);
});

it("counts talents, but not training, incense, the leader's level or the stats of gear", () => {
  const game = veteran();
  const leader = () => {
    const [{ attack, maxHp, critChancePercent }] = rematchMatchup(game, { chapter: 4, tier: 1 }).heroes;
    return { attack, maxHp, critChancePercent };
  };
  const bare = leader();
  game.state.party[0].level = 200;
  game.state.realm.incense = 30;
  game.state.leader.level = 60;
  wear(game, 'black_tassel');
  for (const talent of ['dead_weight', 'dead_weight', 'sore_spot'] as const)
    dispatch(game, { type: 'LearnTalent', talent });
  expect(leader()).toEqual({ ...bare, critChancePercent: 14 });
});

it('has every boss borrow one rule that is not its own, from the fourth tier', () => {
  const { state } = veteran();
  for (let chapter = 1; chapter <= 81; chapter++) {
    const [third, fourth] = [3, 4].map((tier) => rematchEncounter(state, { chapter, tier }).bossRules);
    expect(fourth.slice(0, -1)).toEqual(third);
    expect(third).not.toContain(fourth.at(-1));
  }
});

it("has the boss keep pace with the leader's talent points", () => {
  atStrength(100);
  const { state } = veteran();
  const [first, later] = [1, 55].map((level) => {
    state.leader.level = level;
    return rematchEncounter(state, { chapter: 4, tier: 1 }).hp;
  });
  // 1.013 to the 54th
  expect(later / first).toBeCloseTo(2.01, 2);
});

describe('with 50 tiers won', () => {
  function decorated() {
    const game = veteran();
    game.state.rematchTiers.fill(5, 0, 10);
    return game;
  }

  it('four tickets bring five cores, whether spent together or one by one', () => {
    const [together, singly] = [decorated(), decorated()];
    dispatch(together, { type: 'Sweep', stage: 40, tickets: 4 });
    for (let ticket = 0; ticket < 4; ticket++) dispatch(singly, { type: 'Sweep', stage: 40, tickets: 1 });
    expect(countOf(together.state, 'core_tang_frontier')).toBe(5);
    expect(stateHash(singly.state)).toBe(stateHash(together.state));
  });

  it('four tickets pay the gold of five', () => {
    const [game, plain] = [decorated(), veteran()];
    dispatch(game, { type: 'Sweep', stage: 40, tickets: 4 });
    dispatch(plain, { type: 'Sweep', stage: 40, tickets: 5 });
    expect(game.state.totals.battleGold).toBe(plain.state.totals.battleGold);
  });

  it('the furnace works a quarter faster, and the smelter no faster', () => {
    const gain = (kind: string) => {
      const [now, before] = [decorated(), veteran()].map((game) =>
        paceOf(game, { species: 'blaze_dragon' } as never, { kind, level: 1 } as never),
      );
      return now / before;
    };
    expect(gain('pill_furnace')).toBeCloseTo(1.25, 1);
    expect(gain('smelter')).toBe(1);
  });
});

it('adds at most 202%', () => {
  const { state } = veteran();
  state.rematchTiers.fill(5);
  expect(yieldPercent(state)).toBe(202);
});
