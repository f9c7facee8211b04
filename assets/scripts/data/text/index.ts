import { ADVICE_PHRASES } from './advice';
import { AWAY_PHRASES } from './away';
import { BASE_PHRASES } from './base';
import { BEAST_PHRASES } from './beasts';
import { DAILY_PHRASES } from './daily';
import { DAY_TRIAL_PHRASES } from './dayTrial';
import { DUEL_PHRASES } from './duel';
import { EFFECT_PHRASES } from './effects';
import { ENDING_PHRASES } from './ending';
import { GUIDE_PHRASES } from './guide';
import { HELP_PHRASES } from './help';
import { HERO_PHRASES } from './heroes';
import { HUB_PHRASES } from './hub';
import { INSTALL_PHRASES } from './install';
import { ITEM_PHRASES } from './items';
import { LEADER_PHRASES } from './leader';
import { MOMENT_PHRASES } from './moments';
import { ODDS_PHRASES } from './odds';
import { PARTY_PHRASES } from './party';
import { PUZZLE_PHRASES } from './puzzles';
import { REALM_PHRASES } from './realms';
import { REBIRTH_PHRASES } from './rebirth';
import { RECRUIT_PHRASES } from './recruit';
import { REGION_PHRASES } from './regions';
import { REHEARSAL_SCREEN_PHRASES } from './rehearsal';
import { RELIC_PHRASES } from './relics';
import { ROAD_PHRASES } from './road';
import { SAVE_PHRASES } from './saves';
import { SHELL_PHRASES } from './shell';
import { STATUS_PHRASES } from './statuses';
import { STORY_PHRASES } from './story';
import { TRADE_PHRASES } from './trade';
import { VOW_PHRASES } from './vows';
import { WAREHOUSE_PHRASES } from './warehouse';
import { WILDS_PHRASES } from './wilds';

export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

const PHRASES = {
  ...SHELL_PHRASES,
  ...SAVE_PHRASES,
  ...INSTALL_PHRASES,
  ...AWAY_PHRASES,
  ...ROAD_PHRASES,
  ...ADVICE_PHRASES,
  ...ODDS_PHRASES,
  ...PARTY_PHRASES,
  ...HERO_PHRASES,
  ...REGION_PHRASES,
  ...EFFECT_PHRASES,
  ...STATUS_PHRASES,
  ...PUZZLE_PHRASES,
  ...HUB_PHRASES,
  ...REHEARSAL_SCREEN_PHRASES,
  ...REALM_PHRASES,
  ...REBIRTH_PHRASES,
  ...RELIC_PHRASES,
  ...VOW_PHRASES,
  ...DAY_TRIAL_PHRASES,
  ...ENDING_PHRASES,
  ...ITEM_PHRASES,
  ...WAREHOUSE_PHRASES,
  ...TRADE_PHRASES,
  ...RECRUIT_PHRASES,
  ...LEADER_PHRASES,
  ...DAILY_PHRASES,
  ...GUIDE_PHRASES,
  ...HELP_PHRASES,
  ...STORY_PHRASES,
  ...DUEL_PHRASES,
  ...WILDS_PHRASES,
  ...BASE_PHRASES,
  ...BEAST_PHRASES,
  ...MOMENT_PHRASES,
};

export type TextKey = keyof typeof PHRASES;
export type TextValues = Readonly<Record<string, string | number>>;

function column(index: 0 | 1): Record<TextKey, string> {
  const table = {} as Record<TextKey, string>;
  for (const key of Object.keys(PHRASES) as TextKey[]) table[key] = PHRASES[key][index];
  return table;
}

export const TEXTS: Record<Language, Record<TextKey, string>> = { zh: column(0), en: column(1) };

/** Names and titles are set in the brush face, which holds only their characters. */
export function isBrushKey(key: string): boolean {
  return key.endsWith('.name') || key.endsWith('.title');
}

export function translate(language: Language, key: TextKey, values: TextValues = {}): string {
  return TEXTS[language][key].replace(/{(\w+)}/g, (_, name: string) => String(values[name]));
}
