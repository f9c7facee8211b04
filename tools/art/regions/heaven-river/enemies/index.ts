import { cartOverseer } from './cart-overseer';
import { frostClam } from './frost-clam';
import { inkEel } from './ink-eel';
import { muleArmourer } from './mule-armourer';

export const ORDINARY_FIGURES = {
  cart_overseer: cartOverseer,
  frost_clam: frostClam,
  ink_eel: inkEel,
  mule_armourer: muleArmourer,
};
