import type { Action } from '../../../assets/scripts/data/effects';
import { ENEMIES, ENEMY_IDS, type EnemyId } from '../../../assets/scripts/data/enemies';
import { LEVELS } from '../../../assets/scripts/data/levels';
import { advance, createGame, type Game } from '../../../assets/scripts/rules';
import { movesOf } from '../../../assets/scripts/rules/combat/moves';
import { FairDice } from '../../../assets/scripts/rules/core/dice';
import { LAST_STAGE, stageAt } from '../../../assets/scripts/rules/core/stages';
import { createGame } from '../../../assets/scripts/rules/engine/game';
import { soberAt, story } from '../leader/duel';
import { useSteadyLuck, blows, blowTimes, only, watch } from '../scenario';

useSteadyLuck();

/** The leader alone and without his skill, at a level that makes the fight last. */
const duel = (stage: number, level: number) => soberAt({ stage, party: { wukong: level }, strategy: 'pack' });
const amounts = (dealt: number[][]) => dealt.map(([, amount]) => amount);

it('has General Yin land a heavy blow at 4 s', () => {
  expect(blows('enemies', watch(duel(10, 10), 4000))).toEqual([
    [1429, 36],
    [2858, 36],
    [4000, 79],
  ]);
});

it('has the Hermit Ox stun the party from 3 s to 5 s', () => {
  expect(blowTimes('heroes', watch(duel(20, 10), 6000))).toEqual([800, 1600, 2400, 5000, 5800]);
});

it('has the bandit chief strike 80% harder once under half HP', () => {
  expect(amounts(blows('enemies', watch(duel(30, 30), 5000)))).toEqual([88, 88, 158, 158]);
});

it('has the Gorge Dragon hit every hero at once', () => {
  const game = soberAt({ stage: 40, party: { wukong: 30, tang_monk: 30 }, strategy: 'pack' });
  expect(only('DamageDealt', watch(game, 3000)).filter(({ bySkill }) => bySkill)).toMatchObject([
    { at: 3000, to: { slot: 0 }, amount: 754 },
    { at: 3000, to: { slot: 1 }, amount: 826 },
  ]);
});

it('has Abbot Goldpool hide behind a shield of 12% of his HP', () => {
  const game = duel(50, 50);
  advance(game, 1600);
  expect(game.state.fight.enemies[0]).toMatchObject({ hp: 804_851, shield: 82_358 });
});

it("has the White Scholar take 40% off the party's blows from 2 s to 7 s", () => {
  const game = duel(60, 70);
  game.state.fight.enemies[0].hp *= 2;
  game.state.fight.heroes[0].shield = 1e15;
  expect(amounts(blows('heroes', watch(game, 7200)))).toEqual([
    360_677, 360_677, 216_406, 216_406, 216_406, 216_406, 216_406, 216_406, 360_677,
  ]);
});

it('has Master Lingxu heal a fifth of his HP once under 60%', () => {
  const game = duel(70, 90);
  game.state.fight.enemies[0].hp = 129_000_000;
  expect(only('Healed', watch(game, 800))).toMatchObject([{ at: 800, amount: 42_764_735 }]);
  expect(game.state.fight.enemies[0].hp).toBe(167_829_419);
});

it('has the Black Bear strike two and a half times as fast from 5 s to 9 s', () => {
  expect(blowTimes('enemies', watch(duel(80, 110), 11_000))).toEqual([
    1429, 2858, 4287, 5716, 6288, 6860, 7432, 8004, 8576, 9148, 10_577,
  ]);
});

it('has Yellow Wind hit the party and expose it to 40% more', () => {
  expect(amounts(blows('enemies', watch(duel(90, 120), 3750)))).toEqual([
    37_251_271, 37_251_271, 22_350_762, 52_151_779,
  ]);
});

describe('on the whole road', () => {
  const STAGES = Array.from({ length: LAST_STAGE }, (_, index) => stageAt(index + 1));
  const PARTIES = [
    { wukong: 1, tang_monk: 1, bajie: 1, dragon_horse: 1, sha_wujing: 1 },
    { wukong: 1, tang_monk: 1, hunter_liu: 1, earth_god: 1, nezha: 1 },
  ];
  const BOSSES = LEVELS.map(({ boss }) => boss);

  /** Parties that heal, shield and lay statuses, scaled so that both sides run low before the end. */
  function evenFight(id: EnemyId, seed: number): Game {
    const stages = STAGES.filter(({ enemy }) => enemy === id);
    const stage = stages[seed % stages.length];
    // With fair dice, or no chance would ever come off.
    const game = createGame(soberAt({ stage: stage.id, party: PARTIES[seed % 2], seed }).state, new FairDice());
    for (const hero of game.heroes) {
      hero.body.hp = stage.attack * (2 + (seed % 5));
      Object.assign(hero, { attack: Math.ceil(stage.hp / 160), maxHp: hero.body.hp });
    }
    return game;
  }

  /** Whether any of a few fights goes otherwise once `strip` has changed the enemy. */
  function matters(id: EnemyId, strip: (enemy: Game['enemies'][number]) => object): boolean {
    return Array.from({ length: 12 }).some((_, seed) => {
      const [whole, stripped] = [evenFight(id, seed), evenFight(id, seed)];
      for (const enemy of stripped.enemies) Object.assign(enemy, strip(enemy));
      return firstFight(whole) !== firstFight(stripped);
    });
  }

  function firstFight(game: Game): string {
    const events = [];
    while (game.state.fight.endedAt === null) events.push(...watch(game, 500));
    return story(events);
  }

  /** Each action is dropped in turn, while its chance is still rolled, so that only the action itself can tell. */
  function idleActions(id: EnemyId): Action[] {
    const { trick, effects = [] } = ENEMIES[id];
    return [trick, ...effects]
      .flatMap((part) => part?.do ?? [])
      .filter((action) => {
        const without = (part) => part && { ...part, do: part.do.filter((each) => each !== action) };
        return !matters(id, (enemy) => ({
          moves: movesOf({ ...enemy, skill: without(trick), effects: effects.map(without) }),
        }));
      });
  }

  it('has 81 bosses, each with a trick or an effect, and 41 ordinary enemies', () => {
    expect(new Set(BOSSES.filter((id) => ENEMIES[id].trick ?? ENEMIES[id].effects)).size).toBe(81);
    expect(ENEMY_IDS.filter((id) => !BOSSES.includes(id))).toHaveLength(41);
  });

  it.each(ENEMY_IDS.filter((id) => ENEMIES[id].trick ?? ENEMIES[id].effects))(
    'lets all that %s does change a fight',
    (id) => {
      expect(idleActions(id)).toEqual([]);
    },
  );

  it('sees no change in a fight where there is none', () => {
    expect(matters('general_yin', () => ({}))).toBe(false);
  });
});
