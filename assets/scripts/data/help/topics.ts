import { STATUS_IDS } from '../statuses';
import type { TermId } from '../text/help';
import { BEAST_TERMS } from '../text/help/beasts';
import { BAG_TERMS, INN_TERMS, KEY_TERMS, LEADER_TERMS } from '../text/help/camp';
import { DAY_TRIAL_TERMS } from '../text/help/dayTrial';
import { ENDING_TERMS } from '../text/help/ending';
import { REBIRTH_TERMS } from '../text/help/rebirth';
import { REHEARSAL_TERMS } from '../text/help/rehearsal';
import { RELIC_TERMS } from '../text/help/relics';
import { HERO_TERMS, ROAD_TERMS } from '../text/help/road';
import { STAT_TERMS } from '../text/help/stats';
import { BASE_TERMS, STORY_TERMS, WILDS_TERMS } from '../text/help/ventures';
import { VOW_TERMS } from '../text/help/vows';
import { STATUS_TERMS } from '../text/statuses';

interface Topic {
  /** Also of each of its entries that has none of its own. */
  icon: string;
  terms: readonly TermId[];
}

const topic = (icon: string, terms: object): Topic => ({ icon: `icon_${icon}`, terms: Object.keys(terms) as TermId[] });

export const TOPICS = {
  road: topic('road', ROAD_TERMS),
  stats: topic('attack', STAT_TERMS),
  statuses: topic('stun', STATUS_TERMS),
  heroes: topic('party', HERO_TERMS),
  rehearsal: topic('boss', { ...REHEARSAL_TERMS, ...DAY_TRIAL_TERMS }),
  leader: topic('leader', LEADER_TERMS),
  bag: topic('bag', BAG_TERMS),
  inn: topic('inn', INN_TERMS),
  lives: topic('retry', { ...REBIRTH_TERMS, ...VOW_TERMS, ...RELIC_TERMS, ...ENDING_TERMS }),
  story: topic('story', STORY_TERMS),
  wilds: topic('wilds', WILDS_TERMS),
  base: topic('hold', BASE_TERMS),
  beasts: topic('wilds', BEAST_TERMS),
  features: topic('lock', {}),
  keys: topic('settings', KEY_TERMS),
};

export type TopicId = keyof typeof TOPICS;
export const TOPIC_IDS = Object.keys(TOPICS) as TopicId[];

/** Where the screen has a picture for a term, its entry shows the same one. */
export const TERM_ICONS: Partial<Record<TermId, string>> = {
  'term.gold': 'coin',
  'term.boss': 'icon_boss',
  'term.hint': 'icon_swap',
  'term.hold': 'icon_hold',
  'term.wall': 'icon_retry',
  'term.lock': 'icon_lock',
  'term.away': 'icon_hourglass',
  'term.training': 'icon_train',
  'term.knee': 'icon_train',
  'term.share': 'coin',
  'term.stars': 'icon_star',
  'term.gourd': 'icon_gourd',
  'term.bonus.hp': 'icon_hp',
  'term.bonus.defence': 'icon_defence',
  'term.bonus.speed': 'icon_speed',
  'term.bonus.skill': 'icon_skill',
  'term.bonus.cooldown': 'icon_hourglass',
  'term.bonus.bossDamage': 'icon_boss',
  'term.bonus.gold': 'coin',
  'term.bonus.bounty': 'coin',
  'term.bonus.exp': 'icon_leader',
  'term.bonus.drop': 'icon_gift',
  'term.bonus.sips': 'icon_gourd',
  'term.bonus.sipHeal': 'icon_gourd',
  'term.round': 'icon_check',
  'term.aids': 'emblem_realms',
  'term.daily': 'emblem_daily',
  'term.realm': 'emblem_realms',
  'term.incense': 'emblem_incense',
  'term.sweep': 'emblem_sweep',
  'term.shrine': 'emblem_shrine',
  'term.rebirth': 'emblem_rebirth',
  'term.day_trial': 'emblem_day_trial',
  'term.climb': 'emblem_known_road',
  'term.rehearsal': 'emblem_rehearsal',
  'term.tryout': 'icon_swap',
  'term.chart': 'icon_hp',
  'term.rematch': 'emblem_rematch',
  'term.breeding': 'emblem_breeding',
  'term.forge': 'emblem_forge',
  'term.recruit': 'emblem_recruit',
};

for (const id of STATUS_IDS) TERM_ICONS[`term.status.${id}`] = `icon_${id}`;
