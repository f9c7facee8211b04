// What makes a boss a puzzle. Left unanswered, each is worth two to three times the boss's HP.
import { give, heal, mark, maul } from './actions';
import type { Action, Effect, Trick, Ward } from './effects';
import type { HeroId } from './heroes';
import type { StatusId } from './statuses';
import { BATTLE, SECOND_MS } from './tuning';

interface Workings {
  trick?: Trick;
  effects?: readonly Effect[];
  wards?: readonly Ward[];
  minionWards?: readonly Ward[];
}

export interface BossRule extends Workings {
  /** The blanks of its line. */
  figures: Readonly<Record<string, number>>;
  /** Heroes who blunt it. The game never names them to the player. */
  answers: readonly HeroId[];
}

/** The workings are made from the figures, so that the line on screen cannot disagree with them. */
function rule<Figures extends Record<string, number>>(
  figures: Figures,
  answers: readonly HeroId[],
  workings: (figures: Figures) => Workings,
): BossRule {
  return { figures, answers, ...workings(figures) };
}

function every(everyMs: number, ...actions: Action[]): Effect {
  return { on: 'second', everyMs, do: actions };
}

function fromTheStart(everyMs: number, ...actions: Action[]): Effect[] {
  return [{ on: 'fight_start', do: actions }, every(everyMs, ...actions)];
}

function wardedUnless(without: StatusId): (figures: { percent: number }) => Workings {
  return ({ percent }) => ({ wards: [{ against: 'all', percent, without }] });
}

/** Cut short, it leaves the boss open. */
function woundUp(cooldownMs: number, ...actions: Action[]): Workings {
  return {
    trick: { firstAfterMs: 3000, windUpMs: 2000, cooldownMs: cooldownMs - 2000, when: { if: 'always' }, do: actions },
    effects: [{ on: 'cut_short', do: [give('self', 'exposed', 40, 4000)] }],
  };
}

function minion(hpPercent: number): Action {
  return { kind: 'summon', hpPercent };
}

const STOPPERS: readonly HeroId[] = ['bajie', 'thunder_lord', 'li_jing', 'lingji'];
const SWEEPERS: readonly HeroId[] = ['bajie', 'nezha', 'thunder_lord', 'chang_e'];

const TABLE = {
  // It is hard to hurt.
  scales: rule({ hits: 160, percent: 80 }, ['dragon_horse', 'nezha', 'monkey_marshal', 'wind_granny'], (it) => ({
    effects: [{ on: 'fight_start', do: [give('self', 'scales', it.hits, BATTLE.limitMs)] }],
    wards: [{ against: 'all', percent: it.percent, with: 'scales' }],
  })),
  iron_hide: rule({ percent: 90 }, ['woodcutter', 'taibai', 'erlang', 'muzha'], ({ percent }) => ({
    wards: [{ against: 'strikes', percent }],
  })),
  drowsy: rule({ afterMs: 7000, percent: 85 }, ['hunter_liu', 'dragon_horse', 'laozi', 'taibai'], (it) => ({
    wards: [{ against: 'all', percent: it.percent, afterMs: it.afterMs }],
  })),
  bell: rule({ everyMs: 15_000, percent: 75 }, ['muzha', 'lingji'], ({ everyMs, percent }) => ({
    effects: fromTheStart(everyMs, give('self', 'guard', percent, everyMs)),
  })),
  mist: rule({ percent: 65 }, ['hunter_liu', 'erlang', 'lingji'], wardedUnless('exposed')),
  nimble: rule({ percent: 65 }, ['earth_god', 'sha_wujing', 'chang_e'], wardedUnless('slow')),
  frost: rule({ percent: 65 }, ['nezha', 'gao_cuilan', 'laozi'], wardedUnless('burn')),
  watchful: rule({ percent: 65 }, ['wind_granny', 'rooster_star'], wardedUnless('blind')),
  blaze: rule({ percent: 55, hpPercent: 3 }, ['dragon_horse', 'turtle_minister', 'guanyin'], (it) => ({
    wards: [{ against: 'all', percent: it.percent, without: 'soaked' }],
    effects: [{ on: 'second', unless: { if: 'self_has', status: 'soaked' }, do: [maul('foes', it.hpPercent)] }],
  })),

  // It mends.
  regrowth: rule({ percent: 5 }, ['hunter_liu', 'rooster_star'], ({ percent }) => ({
    effects: [{ on: 'second', unless: { if: 'self_has', status: 'poison' }, do: [heal('self', percent)] }],
  })),
  leech: rule({ percent: 9 }, ['sha_wujing', 'earth_god', 'wind_granny'], ({ percent }) => ({
    effects: [{ on: 'strike', when: { if: 'foe_unshielded' }, do: [heal('self', percent)] }],
  })),
  spite: rule({ hpPercent: 50, percent: 20 }, ['thunder_lord', 'lingji'], ({ hpPercent, percent }) => ({
    effects: [
      {
        on: 'foe_cast',
        when: { if: 'self_below', hpPercent },
        unless: { if: 'self_has', status: 'silence' },
        do: [heal('self', percent)],
      },
    ],
  })),

  // It winds up.
  chant: rule({ everyMs: 10_000, percent: 70 }, STOPPERS, (it) => woundUp(it.everyMs, heal('self', it.percent))),
  charge: rule({ everyMs: 10_000, percent: 50, stunMs: 5000 }, STOPPERS, (it) =>
    woundUp(it.everyMs, maul('foes', it.percent), mark('foes', 'stun', it.stunMs)),
  ),

  // It hampers.
  curse: rule({ everyMs: 15_000, percent: 75 }, ['tang_monk', 'dragon_girl'], ({ everyMs, percent }) => ({
    effects: fromTheStart(everyMs, give('foes', 'weak', percent, everyMs)),
  })),
  web: rule({ everyMs: 15_000, percent: 80 }, ['tang_monk', 'dragon_horse', 'dragon_girl'], ({ everyMs, percent }) => ({
    effects: fromTheStart(everyMs, give('foes', 'slow', percent, everyMs)),
  })),

  // It kills.
  crush: rule({ everyMs: 2000, percent: 60 }, ['bajie', 'earth_god', 'turtle_minister', 'li_jing'], (it) => ({
    effects: [every(it.everyMs, maul('front_row', it.percent))],
  })),
  ambush: rule({ everyMs: 2000, percent: 110 }, ['turtle_minister', 'li_jing', 'guanyin'], ({ everyMs, percent }) => ({
    effects: [every(everyMs, maul('back_foe', percent))],
  })),
  miasma: rule({ percent: 10 }, ['tang_monk', 'sha_wujing', 'dragon_girl', 'guanyin'], ({ percent }) => ({
    effects: [every(SECOND_MS, maul('foes', percent))],
  })),
  devour: rule({ percent: 25, healPercent: 15 }, ['gao_cuilan', 'guanyin', 'laozi'], ({ percent, healPercent }) => ({
    effects: [every(SECOND_MS, maul('weakest_foe', percent)), { on: 'kill', do: [heal('self', healPercent)] }],
  })),
  thorns: rule({ percent: 6 }, ['bajie', 'sha_wujing', 'woodcutter', 'thunder_lord'], ({ percent }) => ({
    effects: [{ on: 'hit_taken', do: [maul('foe', percent)] }],
  })),

  // It has help.
  brood: rule({ everyMs: 10_000, percent: 92 }, SWEEPERS, ({ everyMs, percent }) => ({
    effects: fromTheStart(everyMs, minion(2), minion(2)),
    minionWards: [{ against: 'aimed', percent }],
  })),
  twins: rule({ everyMs: 4000, percent: 85 }, SWEEPERS, ({ everyMs, percent }) => ({
    effects: [
      { on: 'fight_start', do: [minion(3), minion(3)] },
      { on: 'second', everyMs, when: { if: 'minions' }, do: [minion(3)] },
    ],
    minionWards: [{ against: 'aimed', percent }],
  })),
};

export type BossRuleId = keyof typeof TABLE;
export const BOSS_RULES: Record<BossRuleId, BossRule> = TABLE;
export const BOSS_RULE_IDS = Object.keys(BOSS_RULES) as BossRuleId[];
