// The pictures of fighters and moves.
import type { SpriteFrame } from 'cc';
import { GUISE } from '../../data/duel/foes';
import { PILGRIM_IDS } from '../../data/duel/pilgrims';
import type { EnemyId } from '../../data/enemies';
import type { RegionId } from '../../data/regions';
import { foeAt, foeIdAt, isFoe, type Duel } from '../../rules/systems/duel';
import { pictures } from '../shell/pictures';

function foeLook(duel: Duel, slot: number): { region: RegionId; id: EnemyId } {
  return duel.guise === null ? { region: foeAt(duel, slot).region, id: foeIdAt(duel, slot) } : GUISE;
}

export function figureOf(duel: Duel, slot: number): SpriteFrame | null {
  if (!isFoe(slot)) return pictures.hero(PILGRIM_IDS[slot]);
  const { region, id } = foeLook(duel, slot);
  return pictures.enemy(region, id);
}

export function portraitOf(duel: Duel, slot: number): SpriteFrame | null {
  if (!isFoe(slot)) return pictures.heroPortrait(PILGRIM_IDS[slot]);
  const { region, id } = foeLook(duel, slot);
  return pictures.enemyPortrait(region, id);
}
