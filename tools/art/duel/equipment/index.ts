import { PIECE_IDS, PIECES, type PieceId } from '../../../../assets/scripts/data/duel/equipment';
import { at, centred, form, plaque, type Picture } from '../../brush';
import { ARMOUR } from './armour';
import { WEAPONS } from './weapons';

const SUBJECTS: Record<PieceId, () => string> = { ...WEAPONS, ...ARMOUR };
/** A weapon's tile has its owner's colour. */
const GROUNDS = { wukong: '#f0cca8', bajie: '#c4cce4', sha_wujing: '#bcdccc', armour: '#e4d8b8' };

export const EQUIPMENT: Picture[] = PIECE_IDS.map((id) => {
  const { owner } = PIECES[id];
  const tile = (): string => form(plaque(-48, -48, 96, 96, 9), GROUNDS[owner ?? 'armour'], 2.4);
  return centred(id, 104, () => tile() + at(0, 0, SUBJECTS[id](), owner ? 0.94 : 1.04, owner ? 38 : 0));
});
