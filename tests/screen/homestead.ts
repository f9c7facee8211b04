// Playing the base by touch.
import type { Game } from '../../assets/scripts/rules';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

export async function atBase(prepare: (game: Game) => void) {
  const sitting = await Sitting.open({ storage: saveWith({ cleared: 90 }, prepare) });
  await sitting.travel('WildsTab', 'HomePanel/ToBase');
  sitting.watch(500);
  return sitting;
}

/** At a person's pace. */
export function press(sitting: Sitting, ...paths: string[]) {
  for (const path of paths) {
    sitting.tap(path);
    sitting.watch(600);
  }
}
