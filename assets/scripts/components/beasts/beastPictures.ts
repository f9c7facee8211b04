// Each is null until its atlas has loaded, which it does when a beast is first shown.
import type { SpriteFrame } from 'cc';
import { isOverlord, type BeastKind } from '../../rules/systems/wilds';
import { pictures } from '../shell/pictures';

const sheetOf = (kind: BeastKind): string => (isOverlord(kind) ? 'wilds/overlords' : 'beasts/figures');

export const beastFigure = (kind: BeastKind): SpriteFrame | null => pictures.later(sheetOf(kind), kind);
export const beastPortrait = (kind: BeastKind): SpriteFrame | null => pictures.later(sheetOf(kind), `portrait_${kind}`);
