import { firecrackerImp } from './firecracker-imp';
import { gourdImp } from './gourd-imp';
import { sedanFox } from './sedan-fox';
import { wellGhost } from './well-ghost';

export const ORDINARY_FIGURES = {
  firecracker_imp: firecrackerImp,
  gourd_imp: gourdImp,
  sedan_fox: sedanFox,
  well_ghost: wellGhost,
};
