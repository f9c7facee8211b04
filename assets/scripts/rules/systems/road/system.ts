import type { Encounter, Fighter } from '../../combat';
import type { Stage, System } from '../../core';
import { ROAD_HANDLERS, type RoadCommand, type RoadEvent, type RoadReason } from './commands';
import { restartFight, retrySoon, startOver } from './progress';
import { fightPart, roadPart } from './state';

declare module '../../core/registry' {
  interface Streams {
    loot: number;
  }
  interface Commands {
    road: RoadCommand;
  }
  interface Reasons {
    road: RoadReason;
  }
  interface Events {
    road: RoadEvent;
  }
}

declare module '../../core/game' {
  interface Game {
    /** Of the fight under way, or just over. In a bout, the stage is only where it is fought. */
    stage: Readonly<Stage>;
    encounter: Encounter;
    enemies: Fighter[];
  }
}

export const roadSystem: System<'road' | 'fight', RoadCommand> = {
  parts: { road: roadPart, fight: fightPart },
  handlers: ROAD_HANDLERS,
  streams: { combat: 0, loot: 2 / 8 },
  onPartyChanged(game, change) {
    retrySoon(game);
    // Or a fresh hero could meet a boss who keeps his wounds.
    if (change === 'regrouped') restartFight(game);
  },
  onRebirth: startOver,
};
