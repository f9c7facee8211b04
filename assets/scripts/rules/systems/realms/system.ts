import { BOON_IDS } from '../../../data/boons';
import { CORES_FOR_A_FIRST_WIN } from '../../../data/realms';
import { coreOf, type System } from '../../core';
import { addItem } from '../../party';
import { REALM_HANDLERS, type RealmCommand, type RealmEvent, type RealmReason } from './commands';
import { breakthroughRefusal, levelCap } from './ranks';
import { boonRefusal, realmSources } from './rebirth';
import { newRealmState, realmSchema, type RealmState } from './state';

declare module '../../core/registry' {
  interface GameState {
    realm: RealmState;
  }
  interface Commands {
    realms: RealmCommand;
  }
  interface Reasons {
    realms: RealmReason;
  }
  interface Events {
    realms: RealmEvent;
  }
}

export const realmsSystem: System<'realm', RealmCommand> = {
  parts: { realm: { schema: realmSchema, fresh: newRealmState } },
  handlers: REALM_HANDLERS,
  partySources: realmSources,
  modifiers: { levelCap },
  onFirstClear(game, stage) {
    if (stage.boss) addItem(game, { item: coreOf(stage), count: CORES_FOR_A_FIRST_WIN });
  },
  attention: {
    realms: (state) => !breakthroughRefusal(state),
    rebirth: (state) => BOON_IDS.some((boon) => !boonRefusal(state, boon)),
  },
};
