import { alligatorNephew } from './alligator-nephew';
import { brocadeVest } from './brocade-vest';
import { deerImmortal } from './deer-immortal';
import { goatImmortal } from './goat-immortal';
import { goldfishKing } from './goldfish-king';
import { oneHornBuffalo } from './one-horn-buffalo';
import { otterCourier } from './otter-courier';
import { perchGranny } from './perch-granny';
import { tigerImmortal } from './tiger-immortal';

export const BOSS_FIGURES = {
  alligator_nephew: alligatorNephew,
  brocade_vest: brocadeVest,
  deer_immortal: deerImmortal,
  goat_immortal: goatImmortal,
  goldfish_king: goldfishKing,
  one_horn_buffalo: oneHornBuffalo,
  otter_courier: otterCourier,
  perch_granny: perchGranny,
  tiger_immortal: tigerImmortal,
};
