import { blackfishImp } from './blackfish-imp';
import { calfTrooper } from './calf-trooper';
import { cinderImp } from './cinder-imp';
import { duneScorpion } from './dune-scorpion';

export const ORDINARY_FIGURES = {
  blackfish_imp: blackfishImp,
  calf_trooper: calfTrooper,
  cinder_imp: cinderImp,
  dune_scorpion: duneScorpion,
};
