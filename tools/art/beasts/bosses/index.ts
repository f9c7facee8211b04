import type { PlainBossId } from '../../../../assets/scripts/data/wilds/bosses';
import type { OverlordId } from '../../../../assets/scripts/data/wilds/overlords';
import type { Figure } from '../../figures/figure';
import { grannyBanyan, grannyInBloom } from './granny-banyan';
import { harvestEmperor, haystackKing } from './haystack-king';
import { lordSlag, lordSteel } from './lord-slag';
import { oldEverfrost, oldNeverthaw } from './old-neverthaw';

export const BOSS_FIGURES: Record<PlainBossId, Figure> = {
  granny_banyan: grannyBanyan,
  haystack_king: haystackKing,
  lord_slag: lordSlag,
  old_neverthaw: oldNeverthaw,
};

export const OVERLORD_FIGURES: Record<OverlordId, Figure> = {
  granny_in_bloom: grannyInBloom,
  harvest_emperor: harvestEmperor,
  lord_steel: lordSteel,
  old_everfrost: oldEverfrost,
};
