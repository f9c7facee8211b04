// The pictures of fighters, their moves and their equipment.
import type { SpriteFrame } from 'cc';
import type { PieceId } from '../../data/duel/equipment';
import { FOES, GUISE, type FoeId } from '../../data/duel/foes';
import { isRemedy, type MoveId } from '../../data/duel/moves';
import { PILGRIM_IDS } from '../../data/duel/pilgrims';
import type { MoveLook } from '../../data/duel/visuals';
import type { EnemyId } from '../../data/enemies';
import { HEROES } from '../../data/heroes';
import { LEVELS } from '../../data/levels';
import { blow, HERO_WEAPONS } from '../../data/visuals';
import { foeIdAt, isFoe, type Duel } from '../../rules/systems/duel';
import { pictures } from '../shell/pictures';

const OWN_FOES = 'duel/foes';

export function foeFigure(id: FoeId): SpriteFrame | null {
  const { region } = FOES[id];
  return region ? pictures.enemy(region, id as EnemyId) : pictures.later(OWN_FOES, id);
}

export function foePortrait(id: FoeId): SpriteFrame | null {
  const { region } = FOES[id];
  return region ? pictures.enemyPortrait(region, id as EnemyId) : pictures.later(OWN_FOES, `portrait_${id}`);
}

export function figureOf(duel: Duel, slot: number): SpriteFrame | null {
  if (!isFoe(slot)) return pictures.hero(PILGRIM_IDS[slot]);
  return duel.guise === null ? foeFigure(foeIdAt(duel, slot)) : pictures.enemy(GUISE.region, GUISE.id);
}

/** Pilgrims and the road's bosses have puppets. */
export function puppetOf(duel: Duel, slot: number): string | undefined {
  if (!isFoe(slot)) return PILGRIM_IDS[slot];
  const id: string = duel.guise === null ? foeIdAt(duel, slot) : GUISE.id;
  return LEVELS.find(({ boss }) => boss === id)?.boss;
}

export function portraitOf(duel: Duel, slot: number): SpriteFrame | null {
  if (!isFoe(slot)) return pictures.heroPortrait(PILGRIM_IDS[slot]);
  return duel.guise === null ? foePortrait(foeIdAt(duel, slot)) : pictures.enemyPortrait(GUISE.region, GUISE.id);
}

export function attackLook(slot: number): MoveLook {
  if (isFoe(slot)) return { each: blow('claws', 'fire') };
  const id = PILGRIM_IDS[slot];
  return { each: blow(HERO_WEAPONS[id], HEROES[id].element) };
}

/** For any move that the party can make. */
export function moveIcon(move: MoveId): SpriteFrame | null {
  return isRemedy(move) ? pictures.item(move) : duelIcon(move);
}

export function duelIcon(name: string): SpriteFrame | null {
  return pictures.later('duel/icons', name);
}

export function piecePicture(piece: PieceId): SpriteFrame | null {
  return pictures.later('duel/equipment', piece);
}
