import { apricotFairy } from './apricot-fairy';
import { cloudBrusher } from './cloud-brusher';
import { comeAndGo } from './come-and-go';
import { goldenCymbals } from './golden-cymbals';
import { lordPine } from './lord-pine';
import { mapleFootman } from './maple-footman';
import { redScaledPython } from './red-scaled-python';
import { saiTaisui } from './sai-taisui';
import { yellowBrows } from './yellow-brows';

export const BOSS_FIGURES = {
  apricot_fairy: apricotFairy,
  cloud_brusher: cloudBrusher,
  come_and_go: comeAndGo,
  golden_cymbals: goldenCymbals,
  lord_pine: lordPine,
  maple_footman: mapleFootman,
  red_scaled_python: redScaledPython,
  sai_taisui: saiTaisui,
  yellow_brows: yellowBrows,
};
