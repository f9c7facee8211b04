import { createRequire } from 'node:module';
import type { HeroId } from '../../../../assets/scripts/data/heroes';
import type { Figure } from '../figure';

const load = createRequire(__filename);

/** Each hero is drawn in the file that is named after its id: `sha_wujing` in `sha-wujing.ts`. */
export function heroFigure(id: HeroId): Figure {
  return (load(`./${id.replaceAll('_', '-')}.ts`) as { default: Figure }).default;
}
