// Playing the base by touch.
import type { Game } from '../../assets/scripts/rules';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

export async function atBase(prepare: (game: Game) => void) {
  const sitting = await Sitting.open({ storage: saveWith({ cleared: 90 }, prepare) });
  sitting.tap('WildsTab');
  await sitting.host.settle();
  await sitting.travel('HomePanel/ToBase');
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

export function tapTile(sitting: Sitting, x: number, y: number) {
  sitting.tapAt(sitting.all('Map')[0].getComponent('MapView').pointOf({ x, y }));
  sitting.watch(50);
}

/** Brings its row of the list into view, and starts to place it. */
export function startDefence(sitting: Sitting, kind: 'tower' | 'wall') {
  press(sitting, 'Menu/Build');
  const row = sitting.all(`ListPopup/${kind}`)[0];
  const scroller = sitting.all('ListPopup/Scroller')[0].getComponent('cc.ScrollView');
  const { content } = scroller;
  content.setPosition(content.position.x, content.position.y + scroller.node.worldPosition.y - row.worldPosition.y);
  sitting.watch(50);
  press(sitting, `ListPopup/${kind}/Act`);
  sitting.watch(1000);
}
