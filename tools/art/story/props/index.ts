import type { FAR_PROPS } from '../../../../assets/scripts/data/world/props';
import type { Drawing } from '../../world/props/parts';
import { KINGDOM } from './kingdom';
import { STAGE_SET } from './stageSet';
import { WATERWORKS } from './waterworks';
import { furnace } from './wind';

export const FAR_DRAWINGS: Record<keyof typeof FAR_PROPS, Drawing> = {
  ...KINGDOM,
  ...WATERWORKS,
  ...STAGE_SET,
  furnace,
};
