// The story's pictures, wherever each is kept.
import type { SpriteFrame } from 'cc';
import { CAST, type SpeakerId } from '../../data/story/cast';
import type { PictureId } from '../../data/story/direction';
import { pictures } from '../shell/pictures';

const FOLK_SHEET = 'world/folk';
/** The road's fighters are painted larger than townspeople. */
const FIGHTER_SCALE = 0.64;

export function figureOf(who: SpeakerId): { frame: SpriteFrame | null; scale: number } {
  const look = CAST[who];
  if ('folk' in look) return { frame: pictures.at(FOLK_SHEET, look.folk), scale: 1 };
  return {
    frame: 'hero' in look ? pictures.hero(look.hero) : pictures.enemy(look.region, look.enemy),
    scale: FIGHTER_SCALE,
  };
}

export function portraitOf(who: SpeakerId): SpriteFrame | null {
  const look = CAST[who];
  if ('folk' in look) return pictures.at(FOLK_SHEET, `${look.folk}_portrait`);
  return 'hero' in look ? pictures.heroPortrait(look.hero) : pictures.enemyPortrait(look.region, look.enemy);
}

export function scenePicture(id: PictureId): SpriteFrame | null {
  return pictures.later('story/scenery', id);
}
