import { camelSentry } from './camel-sentry';
import { dragonflyLancer } from './dragonfly-lancer';
import { silkSpiderling } from './silk-spiderling';
import { steamerImp } from './steamer-imp';

export const ORDINARY_FIGURES = {
  camel_sentry: camelSentry,
  dragonfly_lancer: dragonflyLancer,
  silk_spiderling: silkSpiderling,
  steamer_imp: steamerImp,
};
