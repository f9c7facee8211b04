import type { FileLayout } from '../../language';
import { LANDS_POPUP } from './lands';
import { WILDS_SCENE } from './scene';

export const WILDS_LAYOUTS: FileLayout[] = [WILDS_SCENE, LANDS_POPUP];
