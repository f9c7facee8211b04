// The story's pictures, wherever each is kept.
import type { SpriteFrame } from 'cc';
import { CAST, type SpeakerId } from '../../data/story/cast';
import { sheetOf, type PictureId } from '../../data/story/pictures';
import { FAR_FOLK, type FolkId } from '../../data/world/folk';
import { foeFigure, foePortrait } from '../duel/looks';
import { pictures } from '../shell/pictures';

/** The road's fighters are painted larger than townspeople. */
const FIGHTER_SCALE = 0.64;

function folkSheet(id: FolkId): string {
  return FAR_FOLK.some((far) => far === id) ? 'story/folk' : 'world/folk';
}

export function figureOf(who: SpeakerId): { frame: SpriteFrame | null; scale: number } {
  const look = CAST[who];
  if ('folk' in look) return { frame: pictures.later(folkSheet(look.folk), look.folk), scale: 1 };
  if ('hero' in look) return { frame: pictures.hero(look.hero), scale: FIGHTER_SCALE };
  return { frame: 'foe' in look ? foeFigure(look.foe) : pictures.enemy(look.region, look.enemy), scale: FIGHTER_SCALE };
}

export function portraitOf(who: SpeakerId): SpriteFrame | null {
  const look = CAST[who];
  if ('folk' in look) return pictures.later(folkSheet(look.folk), `${look.folk}_portrait`);
  if ('hero' in look) return pictures.heroPortrait(look.hero);
  return 'foe' in look ? foePortrait(look.foe) : pictures.enemyPortrait(look.region, look.enemy);
}

/** Enemies' figures are painted facing left. */
export function isPaintedFacingLeft(who: SpeakerId): boolean {
  return 'enemy' in CAST[who] || 'foe' in CAST[who];
}

export function scenePicture(id: PictureId): SpriteFrame | null {
  return pictures.later(sheetOf(id), id);
}
