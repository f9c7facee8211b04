import type { TribulationId } from '../../../assets/scripts/data/tribulations';
import type { Sheet } from '../brush';
import type { Figure } from '../figures/figure';
import { fighterPictures } from '../figures/pictures';
import { BOSS_FRAME } from '../figures/portrait';
import { deathsClerk } from './foes/deaths-clerk';
import { emptyMirror } from './foes/empty-mirror';
import { gnawingWind } from './foes/gnawing-wind';
import { hiddenFire } from './foes/hidden-fire';
import { mindMonkey } from './foes/mind-monkey';
import { mountain } from './foes/mountain';
import { otherSelf } from './foes/other-self';
import { sixThieves } from './foes/six-thieves';
import { thunder } from './foes/thunder';
import { SKY_PICTURES } from './sky';

export const FOES: Record<TribulationId, Figure> = {
  breath: mindMonkey,
  foundation: sixThieves,
  golden_core: thunder,
  nascent_soul: hiddenFire,
  spirit: gnawingWind,
  void: emptyMirror,
  union: otherSelf,
  tribulation: deathsClerk,
  immortal: mountain,
};

export const TRIBULATION_SHEET: Sheet = {
  path: 'atlases/tribulations',
  pictures: [
    ...Object.entries(FOES).flatMap(([realm, figure]) => fighterPictures(realm, figure, 'left', BOSS_FRAME)),
    ...SKY_PICTURES,
  ],
};
