import type { ItemId } from '../../data/items';
import type { Handlers } from '../handlers';

export type ItemCommand = never;
export type ItemReason = never;
export type ItemEvent = { type: 'ItemGained'; item: ItemId; count: number } | { type: 'ItemsChanged' };

export const ITEM_HANDLERS: Handlers<ItemCommand> = {};
