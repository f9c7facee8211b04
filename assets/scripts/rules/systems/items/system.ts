import type { System } from '../../core';
import { gearSources } from '../../party';
import { hasBetterGear } from './bestGear';
import { ITEM_HANDLERS, type ItemCommand, type ItemEvent, type ItemReason } from './commands';
import { spendTonics, tonicSources } from './tonics';

declare module '../../core/registry' {
  interface Commands {
    items: ItemCommand;
  }
  interface Reasons {
    items: ItemReason;
  }
  interface Events {
    items: ItemEvent;
  }
}

/** What is done with items. The warehouse that holds them is the party's. */
export const itemsSystem: System<never, ItemCommand> = {
  parts: {},
  handlers: ITEM_HANDLERS,
  heroSources: gearSources,
  partySources: tonicSources,
  afterFight: spendTonics,
  attention: { warehouse: hasBetterGear },
};
