import { CHAPTERS_OF_A_LEG, LEG_IDS, type EastLevelId, type LegId } from '../../east/legs';
import { LEVELS } from '../../levels';
import type { Phrase } from '../phrase';
import type { LegText } from './legText';
import { EAST_REALM_PHRASES } from './realms';
import { WAY_BACK } from './wayBack';
import { WAY_HOME } from './wayHome';

const LEG_TEXTS: Record<LegId, LegText> = { ...WAY_BACK, ...WAY_HOME };

type LegPhrases = Record<`leg.${LegId}.name` | `level.${EastLevelId}.${'name' | 'blurb'}`, Phrase>;

function legPhrases(): LegPhrases {
  const phrases = {} as LegPhrases;
  let chapter = LEVELS.length;
  for (const leg of LEG_IDS) {
    phrases[`leg.${leg}.name`] = LEG_TEXTS[leg].name;
    for (const place of CHAPTERS_OF_A_LEG) {
      const [zhName, enName, zhBlurb, enBlurb] = LEG_TEXTS[leg].chapters[place - 1];
      const number = String(++chapter);
      phrases[`level.${leg}_${place}.name`] = [`东归 ${zhName}`, `${number}. ${enName}`];
      phrases[`level.${leg}_${place}.blurb`] = [zhBlurb, enBlurb];
    }
  }
  return phrases;
}

export const EAST_PHRASES = { ...legPhrases(), ...EAST_REALM_PHRASES };
