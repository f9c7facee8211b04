// The relics that open in the first half of the road.
import { give, heal, hit, mark, shield } from '../actions';
import { WHOLE_FIGHT_MS } from '../lifeRules';
import { against, among, every, onMeetingBoss, passive, relic, stats } from './relic';

export const EARLY_RELICS = {
  demon_mirror: relic(135, { percent: 80, forMs: 3000 }, against('mist'), (it) => ({
    charms: [onMeetingBoss(give('foe', 'exposed', it.percent, it.forMs))],
  })),
  gold_rope: relic(135, { everyMs: 8000, forMs: 2000, percent: 22 }, against('drowsy', 'leech'), (it) => ({
    charms: [every(it.everyMs, mark('foe', 'stun', it.forMs), give('allies', 'might', it.percent, it.forMs))],
  })),
  spare_hairs: relic(135, { everyMs: 10_000, percent: 80 }, against('crush', 'thorns'), (it) => ({
    charms: [every(it.everyMs, { kind: 'revive', hpPercent: it.percent })],
  })),
  passport: relic(135, { percent: 55, hpPercent: 8 }, 'anyone', (it) => ({
    charms: [stats('all', { bounty: it.percent })],
    life: { bossHpPercent: it.hpPercent },
  })),
  water_clock: relic(135, { moreMs: 6000, percent: 5 }, against('scales', 'web'), (it) => ({
    life: { limitMs: it.moreMs, foeAttackPercent: it.percent },
  })),
  ringed_staff: relic(135, { percent: 1800 }, among('healer', 'herald'), (it) => ({
    charms: [
      passive('healer', { on: 'cast' }, hit('foe', it.percent)),
      passive('herald', { on: 'cast' }, hit('foe', it.percent)),
    ],
  })),
  bear_fillet: relic(135, { percent: 550 }, among('guardian'), (it) => ({
    charms: [passive('guardian', { on: 'hit_taken' }, hit('foe', it.percent))],
  })),
  cushion: relic(135, { levels: 1, percent: 14 }, 'anyone', (it) => ({
    charms: [stats('all', { speed: -it.percent })],
    knee: it.levels,
  })),
  sleep_bugs: relic(135, { everyMs: 10_000, percent: 90, forMs: 2800 }, against('nimble', 'leech'), (it) => ({
    charms: [every(it.everyMs, give('foes', 'slow', it.percent, it.forMs))],
  })),

  wind_pill: relic(205, { percent: 40, hpPercent: 25 }, against('curse', 'web'), (it) => ({
    charms: [
      passive(
        'all',
        { on: 'cast', chancePercent: it.percent },
        { kind: 'cleanse', target: 'self' },
        heal('self', it.hpPercent),
      ),
    ],
  })),
  date_tea: relic(205, { percent: 1500, forMs: 8000 }, against('regrowth'), (it) => ({
    charms: [onMeetingBoss(give('foe', 'poison', it.percent, it.forMs))],
  })),
  straw_sandals: relic(205, { percent: 60, lessPercent: 2 }, among('humble'), (it) => ({
    charms: [stats('humble', { attack: it.percent }), stats('grand', { attack: -it.lessPercent })],
  })),

  fire_cover: relic(275, { everyMs: 4000, percent: 24 }, against('devour', 'leech', 'crush'), (it) => ({
    charms: [every(it.everyMs, shield('weakest_ally', it.percent))],
  })),
  rain_tablet: relic(275, { everyMs: 10_000, percent: 600, forMs: 2000 }, against('blaze'), (it) => ({
    charms: [every(it.everyMs, mark('foes', 'soaked', it.forMs), hit('foe', it.percent))],
  })),
  five_flags: relic(275, { percent: 8, lessPercent: 21 }, 'anyone', (it) => ({
    charms: [{ ...stats('all', { attack: it.percent }), perElement: true }, stats('all', { attack: -it.lessPercent })],
  })),

  false_fan: relic(345, { chancePercent: 50, percent: 2800, forMs: 1000, hpPercent: 5 }, against('frost'), (it) => ({
    charms: [
      passive(
        'leader',
        { on: 'heavy_blow', chancePercent: it.chancePercent },
        give('foe', 'burn', it.percent, it.forMs),
      ),
      stats('all', { hp: -it.hpPercent }),
    ],
  })),
  cloth_bag: relic(345, { percent: 60 }, against('brood', 'twins'), (it) => ({
    charms: [{ to: 'leader', perk: { skillAdds: [hit('foes', it.percent)] } }],
  })),
  stolen_wine: relic(345, { sips: 2, percent: 70, forMs: 5000 }, against('thorns', 'miasma'), (it) => ({
    charms: [
      stats('leader', { sips: it.sips }),
      passive('leader', { on: 'sip' }, give('allies', 'might', it.percent, it.forMs)),
    ],
  })),

  cymbals: relic(415, { forMs: 1500, percent: 12 }, 'anyone', (it) => ({
    charms: [onMeetingBoss(mark('allies', 'stun', it.forMs), give('allies', 'might', it.percent, WHOLE_FIGHT_MS))],
  })),
  jade_vase: relic(415, { hpPercent: 25, percent: 42 }, 'anyone', (it) => ({
    charms: [
      passive(
        'leader',
        { on: 'second', when: { if: 'foe_below', hpPercent: it.hpPercent } },
        give('allies', 'might', it.percent, 1000),
      ),
    ],
  })),
  iron_pestle: relic(415, { percent: 28, lessPercent: 25 }, against('thorns', 'iron_hide'), (it) => ({
    charms: [stats('all', { attack: it.percent, speed: -it.lessPercent })],
  })),
};
