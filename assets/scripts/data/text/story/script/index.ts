import type { Phrase } from '../../phrase';
import { BANTER } from './banter';
import { BELL_CAVE } from './bellCave';
import { BONE_CAVE } from './boneCave';
import { CART_ERRANDS } from './cartErrands';
import { CART_FOLK } from './cartFolk';
import { CART_TALE } from './cartTale';
import { CLOUD_LADDER } from './cloudLadder';
import { ENDINGS } from './endings';
import { GAO_ERRANDS } from './gaoErrands';
import { GAO_FOLK } from './gaoFolk';
import { GAO_TALE } from './gaoTale';
import type { Line } from './line';
import { MIRROR_CAVE } from './mirrorCave';
import { MIRROR_ERRANDS } from './mirrorErrands';
import { MIRROR_FOLK } from './mirrorFolk';
import { MIRROR_TALE } from './mirrorTale';
import { RAIN_TOWER } from './rainTower';
import { RIDGE_ERRANDS } from './ridgeErrands';
import { RIDGE_FOLK } from './ridgeFolk';
import { RIDGE_TALE } from './ridgeTale';
import { RIVER_ERRANDS } from './riverErrands';
import { RIVER_FOLK } from './riverFolk';
import { RIVER_PALACE } from './riverPalace';
import { RIVER_TALE } from './riverTale';
import { SCARLET_ERRANDS } from './scarletErrands';
import { SCARLET_FOLK } from './scarletFolk';
import { SCARLET_TALE } from './scarletTale';
import { SECOND_ENDINGS } from './secondEndings';
import { WAYSIDE } from './wayside';

const TALKS = {
  ...GAO_TALE,
  ...GAO_ERRANDS,
  ...GAO_FOLK,
  ...CLOUD_LADDER,
  ...RIDGE_TALE,
  ...RIDGE_ERRANDS,
  ...RIDGE_FOLK,
  ...BONE_CAVE,
  ...RIVER_TALE,
  ...RIVER_ERRANDS,
  ...RIVER_FOLK,
  ...RIVER_PALACE,
  ...ENDINGS,
  ...WAYSIDE,
  ...BANTER,
  ...CART_TALE,
  ...CART_ERRANDS,
  ...CART_FOLK,
  ...RAIN_TOWER,
  ...SCARLET_TALE,
  ...SCARLET_ERRANDS,
  ...SCARLET_FOLK,
  ...BELL_CAVE,
  ...MIRROR_TALE,
  ...MIRROR_ERRANDS,
  ...MIRROR_FOLK,
  ...MIRROR_CAVE,
  ...SECOND_ENDINGS,
};

export type TalkId = keyof typeof TALKS;
export const SCRIPT: Record<TalkId, readonly Line[]> = TALKS;
export const TALK_IDS = Object.keys(SCRIPT) as TalkId[];

/** Every line as a text, `script.TALK.NUMBER`, so that the fonts and the checks on texts cover it. */
export const SCRIPT_PHRASES: Record<string, Phrase> = {};
for (const id of TALK_IDS)
  SCRIPT[id].forEach(([, zh, en], line) => (SCRIPT_PHRASES[`script.${id}.${line}`] = [zh, en]));
