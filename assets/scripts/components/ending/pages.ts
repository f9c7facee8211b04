// The pages of the ending, and where the player's own party stands in each picture.
import type { EndingOf } from '../../data/story/acts';
import type { GameState } from '../../rules/core';
import { talesWon, type TaleId } from '../../rules/systems/ending';
import { endingOf } from '../../rules/systems/story';

export type SceneId = 'boat' | 'blank' | 'turtle' | 'titles' | EndingOf<'dead_letters'> | 'east' | 'home';
export type PageId = SceneId | 'ledger' | 'road';

/** In the picture's own 960 × 640, from its top left. The leader stands at `from`, and the rest in line towards `to`. */
export interface Blocking {
  from: readonly [x: number, y: number];
  to: readonly [x: number, y: number];
  size: number;
  facing: 'left' | 'right';
  /** The picture `ID_front` lies over the party. */
  hasFront?: true;
}

export const BLOCKINGS: Record<SceneId, Blocking> = {
  boat: { from: [150, 505], to: [640, 505], size: 0.95, facing: 'left', hasFront: true },
  blank: { from: [520, 612], to: [72, 606], size: 0.95, facing: 'right' },
  turtle: { from: [540, 590], to: [70, 596], size: 0.95, facing: 'right', hasFront: true },
  titles: { from: [820, 622], to: [110, 622], size: 0.95, facing: 'right' },
  delivered: { from: [520, 612], to: [72, 606], size: 0.95, facing: 'right' },
  returned: { from: [520, 612], to: [72, 606], size: 0.95, facing: 'right' },
  east: { from: [750, 608], to: [210, 604], size: 1, facing: 'right' },
  home: { from: [540, 616], to: [72, 610], size: 0.95, facing: 'right' },
};

export function isScene(page: PageId): page is SceneId {
  return page in BLOCKINGS;
}

/** Only a player who has finished the story's first book gets its letter. */
export function pagesOfTale({ story }: GameState, tale: TaleId): PageId[] {
  if (tale === 'home') return ['home'];
  const opening: PageId[] = ['boat', 'blank', 'turtle', 'titles'];
  return opening.concat(endingOf(story, 'dead_letters') ?? [], ['ledger', 'road', 'east']);
}

export function pagesOf(state: GameState): PageId[] {
  return talesWon(state).flatMap((tale) => pagesOfTale(state, tale));
}
