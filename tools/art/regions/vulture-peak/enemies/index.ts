import { blankScroll } from './blank-scroll';
import { moonCakeImp } from './moon-cake-imp';
import { peakVulture } from './peak-vulture';
import { yakOilPorter } from './yak-oil-porter';

export const ORDINARY_FIGURES = {
  blank_scroll: blankScroll,
  moon_cake_imp: moonCakeImp,
  peak_vulture: peakVulture,
  yak_oil_porter: yakOilPorter,
};
