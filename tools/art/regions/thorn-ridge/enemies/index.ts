import { brambleImp } from './bramble-imp';
import { rottenPersimmon } from './rotten-persimmon';
import { shamArhat } from './sham-arhat';
import { smokeBell } from './smoke-bell';

export const ORDINARY_FIGURES = {
  bramble_imp: brambleImp,
  rotten_persimmon: rottenPersimmon,
  sham_arhat: shamArhat,
  smoke_bell: smokeBell,
};
