import { BOSS_RULE_IDS, BOSS_RULES } from '../../../assets/scripts/data/bossRules';
import type { Action } from '../../../assets/scripts/data/effects';
import { ENEMIES, ENEMY_IDS, type EnemyId } from '../../../assets/scripts/data/enemies';
import { HEROES } from '../../../assets/scripts/data/heroes';
import { LEVELS } from '../../../assets/scripts/data/levels';
import { createGame, type Game } from '../../../assets/scripts/rules';
import { movesOf } from '../../../assets/scripts/rules/combat/moves';
import { FairDice } from '../../../assets/scripts/rules/core/dice';
import { SCRIPTURE_STAGE, stageAt } from '../../../assets/scripts/rules/core/stages';
import { soberAt } from '../leader/sparring';
import { asSeen, useSteadyLuck, blows, blowTimes, watch } from '../scenario';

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

describe('on the whole road', () => {
  const STAGES = Array.from({ length: SCRIPTURE_STAGE }, (_, index) => stageAt(index + 1));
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
    return asSeen(events);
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

  it('gives each boss after the third a rule, and none two wind-ups', () => {
    const rulesOf = (id: EnemyId) => ENEMIES[id].rules ?? [];
    expect(BOSSES.filter((id) => rulesOf(id).length === 0)).toEqual(['general_yin', 'hermit_ox', 'bandit_chief']);
    expect(BOSSES.filter((id) => rulesOf(id).filter((rule) => BOSS_RULES[rule].trick).length > 1)).toEqual([]);
    expect(BOSS_RULE_IDS.filter((rule) => !BOSSES.some((id) => rulesOf(id).includes(rule)))).toEqual([]);
  });

  it('has two answers to each rule before stage 130 among those who have joined along the road by then', () => {
    const unfair = STAGES.filter(({ id, enemy }) =>
      (id < 130 ? (ENEMIES[enemy].rules ?? []) : []).some(
        (rule) => BOSS_RULES[rule].answers.filter((hero) => (HEROES[hero].joinsAtStage ?? Infinity) < id).length < 2,
      ),
    );
    expect(unfair).toEqual([]);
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
