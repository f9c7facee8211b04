// Each word of data/effects.ts, tried on the first stage's wolf, which strikes the leader for 13 every 1429 ms.
import type { Action, Condition, Effect, Target } from '../../../assets/scripts/data/effects';
import type { StatusId } from '../../../assets/scripts/data/statuses';
import { advance, type Game } from '../../../assets/scripts/rules';
import type { Fighter } from '../../../assets/scripts/rules/combat/arena';
import { holds } from '../../../assets/scripts/rules/combat/conditions';
import { inStageArena } from '../../../assets/scripts/rules/systems/road/fight';
import { soberAt, sparring } from '../leader/sparring';
import { timesOf, useSteadyLuck, blows, blowTimes, castTimes, only, watch } from '../scenario';
import { asEffect, asSkill, givePassives } from './deeds';

useSteadyLuck();

const TRIO = { wukong: 1, hunter_liu: 1, earth_god: 1 };
const hps = (fighters: Fighter[]) => fighters.map(({ body }) => body.hp);
const act = (game: Game, ...actions: Action[]) => asEffect(game, game.heroes[0], ...actions);
const status = (target: Target, id: StatusId, percent: number, durationMs = 2000): Action => ({
  kind: 'status',
  target,
  status: id,
  percent,
  durationMs,
});

describe('a status of 2 s', () => {
  it.each([
    [
      'might',
      'self',
      50,
      [
        [800, 30],
        [1600, 30],
        [2400, 20],
      ],
    ],
    [
      'weak',
      'self',
      50,
      [
        [800, 10],
        [1600, 10],
        [2400, 20],
      ],
    ],
    [
      'weak',
      'self',
      500,
      [
        [800, 2],
        [1600, 2],
        [2400, 20],
      ],
    ],
    [
      'exposed',
      'foe',
      25,
      [
        [800, 25],
        [1600, 25],
        [2400, 20],
      ],
    ],
    [
      'guard',
      'foe',
      25,
      [
        [800, 15],
        [1600, 15],
        [2400, 20],
      ],
    ],
    [
      'haste',
      'self',
      25,
      [
        [800, 20],
        [1440, 20],
        [2080, 20],
      ],
    ],
    [
      'slow',
      'self',
      50,
      [
        [800, 20],
        [2400, 20],
      ],
    ],
    ['stun', 'self', 100, [[2000, 20]]],
    ['blind', 'self', 100, [[2400, 20]]],
  ] as const)("of %s on %s, at %i, changes the leader's blows", (id, target, percent, dealt) => {
    const game = sparring();
    act(game, status(target, id, percent));
    expect(blows('heroes', watch(game, 2400))).toEqual(dealt);
  });

  it("of poison hurts its bearer at each strike, by a share of the poisoner's attack", () => {
    const game = sparring();
    act(game, status('foe', 'poison', 50));
    expect(only('Poisoned', watch(game, 3000))).toMatchObject([{ at: 1429, amount: 10, to: { side: 'enemies' } }]);
    expect(hps(game.enemies)).toEqual([99_930]);
  });

  it('of silence holds back the skill, and not the strikes', () => {
    const game = sparring({ strategy: 'when_ready' });
    act(game, status('self', 'silence', 100));
    const events = watch(game, 2000);
    expect([castTimes('heroes', events), blowTimes('heroes', events)]).toEqual([[2000], [800, 1600, 2000]]);
  });

  it('of taunt draws the blows', () => {
    const game = sparring({ party: TRIO });
    act(game, status('self', 'taunt', 100));
    advance(game, 2858);
    expect(hps(game.heroes)).toEqual([147, 86, 130]);
  });

  it.each([
    ['a stronger one', 60, 1000, { power: 60, endsAt: 1000 }],
    ['a longer one', 50, 3000, { power: 50, endsAt: 3000 }],
    ['no weaker one', 40, 9000, { power: 50, endsAt: 2000 }],
    ['no shorter one', 50, 1000, { power: 50, endsAt: 2000 }],
  ])('gives way to %s', (_which, percent, durationMs, kept) => {
    const game = sparring();
    act(game, status('self', 'might', 50), status('self', 'might', percent, durationMs));
    expect(game.heroes[0].body.statuses).toMatchObject([kept]);
  });
});

describe('an action', () => {
  it.each([
    ['self', [110, 10, 0], [146, 50, 0]],
    ['allies', [110, 20, 0], [146, 50, 0]],
    ['weakest_ally', [94, 20, 0], [146, 50, 0]],
    ['foe', [94, 10, 0], [148, 50, 0]],
    ['foes', [94, 10, 0], [148, 64, 0]],
    ['weakest_foe', [94, 10, 0], [146, 64, 0]],
  ] as const)('aimed at %s reaches those who are standing', (target, heroes, enemies) => {
    const game = soberAt({ stage: 7, party: TRIO });
    [94, 10, 0].forEach((hp, slot) => (game.heroes[slot].body.hp = hp));
    [146, 50, 0].forEach((hp, slot) => (game.enemies[slot].body.hp = hp));
    act(game, { kind: 'heal', target, hpPercent: 10 });
    expect([hps(game.heroes), hps(game.enemies)]).toEqual([heroes, enemies]);
  });

  it('gives the larger of two shields, and not their sum', () => {
    const game = sparring();
    act(game, { kind: 'shield', target: 'self', hpPercent: 20 }, { kind: 'shield', target: 'self', hpPercent: 10 });
    expect(game.heroes[0].body.shield).toBe(32);
  });

  it.each([
    ['cleanse', { shield: 16, statuses: [{ id: 'might' }] }],
    ['dispel', { shield: 0, statuses: [{ id: 'slow' }] }],
  ] as const)('to %s removes only its own kind', (kind, left) => {
    const game = sparring();
    act(game, status('self', 'might', 10), status('self', 'slow', 10), {
      kind: 'shield',
      target: 'self',
      hpPercent: 10,
    });
    act(game, { kind, target: 'self' });
    expect(game.heroes[0].body).toMatchObject(left);
  });

  it('quickens a cooldown, but never to less than half a second', () => {
    const game = sparring({ party: TRIO });
    [5000, 1000, 0].forEach((at, slot) => (game.state.party[slot].skillAt = at));
    act(game, { kind: 'quicken', target: 'allies', ms: 2000 });
    expect(game.state.party.map(({ skillAt }) => skillAt)).toEqual([3000, 500, 0]);
  });

  it('revives one fallen ally', () => {
    const game = sparring({ party: TRIO });
    for (const { body } of game.heroes.slice(1)) body.hp = 0;
    act(game, { kind: 'revive', hpPercent: 30 });
    expect(hps(game.heroes)).toEqual([160, 30, 0]);
  });

  it("adds to the leader's focus, whoever does it", () => {
    const game = sparring({ party: TRIO });
    asEffect(game, game.heroes[2], { kind: 'focus', points: 25 });
    expect(game.state.leader.focusHundredths).toBe(2500);
  });

  it('fells nobody twice, when an effect gets there first', () => {
    const game = soberAt({ stage: 7 });
    givePassives(game.heroes[0], { on: 'kill', do: [{ kind: 'damage', target: 'foes', attackPercent: 900 }] });
    asSkill(game, game.heroes[0], { kind: 'damage', target: 'foes', attackPercent: 900 });
    expect(game.state.totals).toMatchObject({ kills: 3, hitsWhileDown: 0 });
  });
});

it('rounds a blow down once, after all that multiplies it', () => {
  const game = sparring();
  act(game, status('self', 'might', 14), status('foe', 'exposed', 18));
  // 20 × 1.14 × 1.18 is 26.9. Rounded at each step, it would be 22 and then 25.
  expect(blows('heroes', watch(game, 800))).toEqual([[800, 26]]);
});

describe('summoning', () => {
  function withMinions(calls: number) {
    const game = soberAt({ stage: 10, strategy: 'ally_hurt', sheltered: true });
    for (let call = 0; call < calls; call++) asSkill(game, game.enemies[0], { kind: 'summon', hpPercent: 1 });
    return game;
  }

  it("calls at most two minions, with a share of the boss's HP and 40% of its attack", () => {
    const { enemies } = withMinions(3);
    expect([hps(enemies), enemies.map(({ attack }) => attack)]).toEqual([
      [2800, 28, 28],
      [42, 16, 16],
    ]);
  });

  it('has heroes strike the minions first, and a new one take the place of a fallen one', () => {
    const game = withMinions(2);
    advance(game, 1600);
    expect(hps(game.enemies)).toEqual([2800, 0, 28]);
    asSkill(game, game.enemies[0], { kind: 'summon', hpPercent: 2 });
    expect(hps(game.enemies)).toEqual([2800, 56, 28]);
  });

  it('is won with the boss, whoever else is standing', () => {
    const game = withMinions(2);
    act(game, status('foes', 'poison', 20_000));
    for (const { body } of game.enemies.slice(1)) Object.assign(body, { strikeAt: 9000, shield: 999 });
    expect(timesOf('BattleWon', watch(game, 1429))).toEqual([1429]);
  });
});

describe('a passive effect', () => {
  const MARK: Action[] = [{ kind: 'shield', target: 'self', hpPercent: 0 }];

  function firings(effect: Omit<Effect, 'do'>, prepare?: (game: Game) => void) {
    const game = soberAt();
    givePassives(game.heroes[0], { ...effect, do: MARK });
    prepare?.(game);
    return timesOf('Shielded', watch(game, 1600));
  }

  it.each([
    ['fight_start', [0], () => {}],
    ['strike', [800, 1600], () => {}],
    ['cast', [500], () => {}],
    ['hit_taken', [1429], () => {}],
    ['crit', [500, 800, 1600], (game) => Object.assign(game.heroes[0], { critChancePercent: 100 })],
    ['kill', [800], (game) => (game.enemies[0].body.hp = 70)],
    ['heavy_blow', [1600], (game) => (game.state.leader.focusHundredths = 11_000)],
    ['sip', [1429], (game) => ((game.state.leader.gourd.thresholdPercent = 50), (game.heroes[0].body.hp = 80))],
  ] as const)('goes off on %s', (on, times, prepare) => {
    expect(firings({ on }, prepare)).toEqual(times);
  });

  it('waits for its chance and its condition', () => {
    expect(firings({ on: 'strike', chancePercent: 50 })).toEqual([]);
    expect(firings({ on: 'strike', chancePercent: 51 })).toEqual([800, 1600]);
    expect(firings({ on: 'strike', when: { if: 'self_below', hpPercent: 95 } })).toEqual([1600]);
  });

  it('is aimed at the foe that set it off', () => {
    const game = sparring({ party: TRIO });
    givePassives(game.enemies[0], { on: 'hit_taken', do: [status('foe', 'slow', 10)] });
    expect(only('StatusApplied', watch(game, 1250)).map(({ to }) => to.slot)).toEqual([0, 1, 2]);
  });
});

it.each<[Condition, stage: number, expected: boolean]>([
  [{ if: 'always' }, 7, true],
  [{ if: 'boss' }, 7, false],
  [{ if: 'boss' }, 10, true],
  [{ if: 'self_below', hpPercent: 50 }, 7, false],
  [{ if: 'self_below', hpPercent: 51 }, 7, true],
  [{ if: 'ally_below', hpPercent: 20 }, 7, false],
  [{ if: 'ally_below', hpPercent: 21 }, 7, true],
  [{ if: 'foe_below', hpPercent: 50 }, 10, false],
  [{ if: 'foe_below', hpPercent: 51 }, 10, true],
  [{ if: 'pack_above', hpPercent: 50 }, 7, false],
  [{ if: 'pack_above', hpPercent: 49 }, 7, true],
  [{ if: 'pack_above', hpPercent: 49 }, 10, false],
  [{ if: 'no_boss_below', hpPercent: 50 }, 10, false],
  [{ if: 'no_boss_below', hpPercent: 49 }, 10, true],
  [{ if: 'no_boss_below', hpPercent: 50 }, 7, true],
])(
  'reads %j on stage %i as %s, with all at half HP but an ally at a fifth and one fallen',
  (condition, stage, expected) => {
    const game = soberAt({ stage, party: TRIO });
    for (const fighter of game.enemies) fighter.body.hp /= 2;
    [80, 20, 0].forEach((hp, slot) => (game.heroes[slot].body.hp = hp));
    expect(inStageArena(game, (arena) => holds(arena, game.heroes[0], condition))).toBe(expected);
  },
);
