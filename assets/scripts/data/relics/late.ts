// The relics that open in the second half of the road.
import { give, heal, hit, mark, quicken } from '../actions';
import { WHOLE_FIGHT_MS } from '../lifeRules';
import { against, among, every, passive, relic, stats } from './relic';

export const LATE_RELICS = {
  quiet_flask: relic(490, { percent: 36, lessPercent: 15 }, against('spite', 'scales'), (it) => ({
    charms: [stats('all', { speed: it.percent, cooldown: -it.lessPercent })],
  })),
  needle: relic(490, { everyMs: 10_000, hits: 40, percent: 50, forMs: 2500 }, against('scales', 'watchful'), (it) => ({
    charms: [every(it.everyMs, hit('foe', 100, it.hits), give('foe', 'blind', it.percent, it.forMs))],
  })),
  nine_leaves: relic(490, { everyMs: 3000, percent: 13 }, against('devour', 'crush', 'thorns'), (it) => ({
    charms: [every(it.everyMs, heal('allies', it.percent))],
  })),

  ruyi_hook: relic(565, { percent: 300, forMs: 2000 }, against('chant', 'charge'), (it) => ({
    charms: [
      passive(
        'leader',
        { on: 'second', when: { if: 'foe_has', status: 'winding' } },
        give('allies', 'might', it.percent, it.forMs),
      ),
    ],
  })),
  patrol_badge: relic(565, { percent: 80, lessPercent: 5 }, against('ambush'), (it) => ({
    charms: [stats('front_row', { attack: it.percent }), stats('back_row', { attack: -it.lessPercent })],
  })),
  death_ledger: relic(565, { percent: 50, forMs: 8000 }, against('thorns', 'devour', 'miasma'), (it) => ({
    charms: [passive('all', { on: 'ally_fell' }, give('self', 'might', it.percent, it.forMs))],
  })),

  furnace: relic(640, { everyMs: 5000, percent: 3, doses: 5 }, 'anyone', (it) => ({
    charms: [every(it.everyMs, give('allies', 'might', it.percent, WHOLE_FIGHT_MS, it.doses))],
  })),
  shortcut: relic(640, { lessMs: 6000, hpPercent: 15 }, 'anyone', (it) => ({
    life: { limitMs: -it.lessMs, bossHpPercent: -it.hpPercent, foeHpPercent: -it.hpPercent },
  })),
  pagoda_pearl: relic(640, { percent: 28 }, 'anyone', (it) => ({
    charms: [
      passive(
        'all',
        { on: 'fight_start', when: { if: 'advantage' } },
        give('self', 'might', it.percent, WHOLE_FIGHT_MS),
      ),
    ],
  })),

  // By the clock and not by their casts, or four of them would set each other off without end.
  wooden_fish: relic(710, { everyMs: 5000, lessMs: 600 }, among('trickster', 'herald'), (it) => ({
    charms: [
      passive('trickster', { on: 'second', everyMs: it.everyMs }, quicken('allies', it.lessMs)),
      passive('herald', { on: 'second', everyMs: it.everyMs }, quicken('allies', it.lessMs)),
    ],
  })),
  silk_ball: relic(710, { percent: 9, forMs: 3000 }, 'anyone', (it) => ({
    charms: [
      stats('last_place', { attack: it.percent }),
      passive('last_place', { on: 'fight_start' }, mark('self', 'taunt', it.forMs)),
    ],
  })),
  underworld_loan: relic(710, { levels: 1, percent: 65 }, 'anyone', (it) => ({
    charms: [stats('all', { bounty: -it.percent })],
    knee: it.levels,
  })),

  blank_sutra: relic(780, { percent: 17, lessPercent: 40 }, 'anyone', (it) => ({
    charms: [stats('all', { cooldown: it.percent, skill: -it.lessPercent })],
  })),
  bottomless_boat: relic(780, { percent: 11, hpPercent: 22 }, 'anyone', (it) => ({
    charms: [stats('all', { attack: it.percent, hp: -it.hpPercent })],
  })),
  headache_spell: relic(780, { points: 22, hpPercent: 15 }, 'anyone', (it) => ({
    charms: [
      passive('all', { on: 'cast' }, { kind: 'focus', points: it.points }),
      stats('leader', { hp: -it.hpPercent }),
    ],
  })),
};
