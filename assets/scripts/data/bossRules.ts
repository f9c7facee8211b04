// What makes a boss a puzzle. Left unanswered, each is worth two to three times the boss's HP.
import { every, give, heal, mark, sap } from './actions';
import type { Action, Effect, Trick, Ward } from './effects';
import type { HeroId } from './heroes';
import { WHOLE_FIGHT_MS } from './lifeRules';
import type { StatusId } from './statuses';
import { SECOND_MS } from './tuning';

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

function fromTheStart(everyMs: number, ...actions: Action[]): Effect[] {
  return [{ on: 'fight_start', do: actions }, every(everyMs, ...actions)];
}

/** The status does more than lift the ward: it finds the soft spot. */
function wardedUnless(status: StatusId): (figures: { percent: number; more: number }) => Workings {
  return ({ percent, more }) => ({
    wards: [
      { against: 'all', percent, without: status },
      { against: 'all', percent: -more, with: status },
    ],
  });
}

/** Cut short, it leaves the boss open. */
function woundUp(cooldownMs: number, ...actions: Action[]): Workings {
  return {
    trick: { firstAfterMs: 3000, windUpMs: 2000, cooldownMs: cooldownMs - 2000, when: { if: 'always' }, do: actions },
    effects: [{ on: 'cut_short', do: [give('self', 'exposed', 80, 5000)] }],
  };
}

const MINION: Action = { kind: 'summon', hpPercent: 1 };

const STOPPERS: readonly HeroId[] = ['bajie', 'thunder_lord', 'li_jing', 'lingji'];
const SWEEPERS: readonly HeroId[] = ['bajie', 'nezha', 'thunder_lord', 'chang_e'];

const TABLE = {
  // It is hard to hurt.
  scales: rule({ hits: 300, percent: 68 }, ['dragon_horse', 'nezha', 'monkey_marshal', 'wind_granny'], (it) => ({
    effects: [{ on: 'fight_start', do: [give('self', 'scales', it.hits, WHOLE_FIGHT_MS)] }],
    wards: [{ against: 'all', percent: it.percent, with: 'scales' }],
  })),
  iron_hide: rule({ percent: 92 }, ['woodcutter', 'taibai', 'erlang', 'muzha'], ({ percent }) => ({
    wards: [{ against: 'strikes', percent }],
  })),
  drowsy: rule({ afterMs: 4000, percent: 75 }, ['bajie', 'li_jing', 'thunder_lord'], (it) => ({
    wards: [{ against: 'all', percent: it.percent, afterMs: it.afterMs, without: 'stun' }],
  })),
  bell: rule({ everyMs: 15_000, percent: 75 }, ['muzha', 'lingji'], ({ everyMs, percent }) => ({
    effects: fromTheStart(everyMs, give('self', 'guard', percent, everyMs)),
  })),
  mist: rule({ percent: 70, more: 30 }, ['hunter_liu', 'erlang', 'lingji'], wardedUnless('exposed')),
  nimble: rule({ percent: 70, more: 30 }, ['earth_god', 'sha_wujing', 'chang_e'], wardedUnless('slow')),
  frost: rule({ percent: 70, more: 30 }, ['nezha', 'gao_cuilan', 'laozi'], wardedUnless('burn')),
  watchful: rule({ percent: 70, more: 30 }, ['wind_granny', 'rooster_star'], wardedUnless('blind')),
  blaze: rule({ percent: 65, hpPercent: 3 }, ['dragon_horse', 'turtle_minister', 'guanyin'], (it) => ({
    wards: [{ against: 'all', percent: it.percent, without: 'soaked' }],
    effects: [{ on: 'second', unless: { if: 'self_has', status: 'soaked' }, do: [sap('foes', it.hpPercent)] }],
  })),

  // It mends.
  regrowth: rule({ percent: 7 }, ['hunter_liu', 'rooster_star'], ({ percent }) => ({
    effects: [{ on: 'second', unless: { if: 'self_has', status: 'poison' }, do: [heal('self', percent)] }],
  })),
  leech: rule({ percent: 12 }, ['sha_wujing', 'earth_god', 'wind_granny'], ({ percent }) => ({
    effects: [{ on: 'strike', when: { if: 'foe_unshielded' }, do: [heal('self', percent)] }],
  })),
  spite: rule({ hpPercent: 50, percent: 11 }, ['thunder_lord', 'lingji'], ({ hpPercent, percent }) => ({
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
  chant: rule({ everyMs: 10_000, percent: 85 }, STOPPERS, (it) => woundUp(it.everyMs, heal('self', it.percent))),
  charge: rule({ everyMs: 10_000, percent: 55, stunMs: 7000 }, STOPPERS, (it) =>
    woundUp(it.everyMs, sap('foes', it.percent), mark('foes', 'stun', it.stunMs)),
  ),

  // It hampers.
  curse: rule({ everyMs: 15_000, percent: 70 }, ['tang_monk', 'dragon_girl'], ({ everyMs, percent }) => ({
    effects: fromTheStart(everyMs, give('foes', 'weak', percent, everyMs)),
  })),
  web: rule({ everyMs: 15_000, percent: 90 }, ['tang_monk', 'dragon_horse', 'dragon_girl'], ({ everyMs, percent }) => ({
    effects: fromTheStart(everyMs, give('foes', 'slow', percent, everyMs)),
  })),
  ambush: rule({ everyMs: 1000, percent: 85 }, ['turtle_minister', 'li_jing'], ({ everyMs, percent }) => ({
    effects: [every(everyMs, give('back_foe', 'tied', percent, 9000))],
  })),

  // It kills.
  crush: rule(
    { everyMs: 2000, hpPercent: 95, percent: 70 },
    ['bajie', 'sha_wujing', 'earth_god', 'turtle_minister', 'li_jing'],
    (it) => ({
      effects: [every(it.everyMs, { kind: 'maul', target: 'front_row', hpPercent: it.hpPercent })],
      wards: [{ against: 'all', percent: it.percent, frontDown: true }],
    }),
  ),
  miasma: rule({ percent: 18 }, ['tang_monk', 'sha_wujing', 'dragon_girl', 'guanyin'], ({ percent }) => ({
    effects: [every(SECOND_MS, sap('foes', percent))],
  })),
  devour: rule(
    { percent: 14, healPercent: 50 },
    ['tang_monk', 'sha_wujing', 'gao_cuilan', 'laozi'],
    ({ percent, healPercent }) => ({
      effects: [every(SECOND_MS, sap('weakest_foe', percent)), { on: 'kill', do: [heal('self', healPercent)] }],
    }),
  ),
  thorns: rule({ percent: 8 }, ['tang_monk', 'bajie', 'sha_wujing', 'woodcutter'], ({ percent }) => ({
    effects: [{ on: 'hit_taken', do: [sap('foe', percent)] }],
  })),

  // It has help.
  brood: rule({ everyMs: 10_000, percent: 97 }, SWEEPERS, ({ everyMs, percent }) => ({
    effects: fromTheStart(everyMs, MINION, MINION),
    minionWards: [{ against: 'aimed', percent }],
  })),
  twins: rule({ everyMs: 3000, percent: 97 }, SWEEPERS, ({ everyMs, percent }) => ({
    effects: [
      { on: 'fight_start', do: [MINION, MINION] },
      { on: 'second', everyMs, when: { if: 'minions' }, do: [MINION] },
    ],
    minionWards: [{ against: 'aimed', percent }],
  })),
};

export type BossRuleId = keyof typeof TABLE;
export const BOSS_RULE_IDS = Object.keys(TABLE) as BossRuleId[];

export const BOSS_RULES = {} as Record<BossRuleId, BossRule>;
for (const origin of BOSS_RULE_IDS) {
  BOSS_RULES[origin] = { ...TABLE[origin], effects: TABLE[origin].effects?.map((effect) => ({ ...effect, origin })) };
}
