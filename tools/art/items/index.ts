import { ITEM_IDS, ITEMS, type ItemId } from '../../../assets/scripts/data/items';
import { at, centred, type Picture, type Sheet } from '../brush';
import { framed, RARITY_FRAMES } from '../figures/portrait';
import { ARMS_SUBJECTS } from './arms';
import { CURIO_SUBJECTS } from './curios';
import { GOODS_SUBJECTS } from './goods';
import { KEEPSAKE_SUBJECTS } from './keepsakes';
import { LOOSE_GEAR_SUBJECTS } from './looseGear';
import { PRODUCE_SUBJECTS } from './produce';
import { REMEDY_SUBJECTS } from './remedies';
import { SET_GEAR_SUBJECTS } from './setGear';
import { SOAK_SUBJECTS } from './soaks';
import type { Subject } from './subject';
import { TOKEN_SUBJECTS } from './tokens';
import { VESSEL_SUBJECTS } from './vessels';
import { WILDS_SUBJECTS } from './wilds';

const SUBJECTS: Record<ItemId, Subject> = {
  ...SET_GEAR_SUBJECTS,
  ...LOOSE_GEAR_SUBJECTS,
  ...ARMS_SUBJECTS,
  ...CURIO_SUBJECTS,
  ...VESSEL_SUBJECTS,
  ...SOAK_SUBJECTS,
  ...TOKEN_SUBJECTS,
  ...GOODS_SUBJECTS,
  ...PRODUCE_SUBJECTS,
  ...WILDS_SUBJECTS,
  ...REMEDY_SUBJECTS,
  ...KEEPSAKE_SUBJECTS,
};

const icon = (id: ItemId): Picture =>
  centred(id, 96, () => at(0, 0, framed(SUBJECTS[id](), RARITY_FRAMES[ITEMS[id].rarity]), 0.97));

export const ITEM_SHEET: Sheet = { path: 'atlases/items', pictures: ITEM_IDS.map(icon) };
