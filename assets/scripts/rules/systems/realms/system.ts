import { BOON_IDS } from '../../../data/boons';
import { AID_IDS, CORES_FOR_A_FIRST_WIN } from '../../../data/realms';
import { coreOf, type System } from '../../core';
import { addItem } from '../../party';
import { aidRefusal } from './aids';
import { boonRefusal, boonSources } from './boons';
import { endBreakthrough, endFirstFight } from './breakthrough';
import { REALM_HANDLERS, type RealmCommand, type RealmEvent, type RealmReason } from './commands';
import { incenseSources } from './incense';
import { realmKnee } from './ranks';
import { isReadyToBreakThrough } from './readiness';
import { firstParty, secondParty } from './secondParty';
import { boutFitsRank, newRealmState, realmSchema, type RealmState } from './state';
import { secondTribulationOf, tribulationOf } from './tribulations';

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
  parts: { realm: { schema: realmSchema, fresh: newRealmState, fits: boutFitsRank } },
  handlers: REALM_HANDLERS,
  partySources: (state) => boonSources(state).concat(incenseSources(state)),
  modifiers: { knee: realmKnee },
  bouts: {
    breakthrough: { encounter: tribulationOf, party: firstParty, end: endFirstFight },
    second_fight: { encounter: secondTribulationOf, party: secondParty, end: endBreakthrough },
  },
  onFirstClear(game, stage) {
    if (stage.boss) addItem(game, { item: coreOf(stage), count: CORES_FOR_A_FIRST_WIN });
  },
  attention: {
    realms: (state, game) => AID_IDS.some((aid) => !aidRefusal(state, aid)) || isReadyToBreakThrough(game),
    rebirth: (state) => BOON_IDS.some((boon) => !boonRefusal(state, boon)),
  },
};
