import type { EncounterId } from '../duel/encounters';
import type { TalkId } from '../text/story/script';
import type { Legend, MapPlan } from '../world/plan';
import type { PropId } from '../world/props';
import type { TerrainId } from '../world/terrain';
import type { SpeakerId } from './cast';
import type { Cue } from './cue';
import type { AltarId, MazeKind } from './mazes';
import type { Reward } from './reward';

interface Placed extends Cue {
  /** Its character in the rows. */
  at: string;
  /** Left out, it stands on the map's ground. */
  on?: TerrainId;
  prop?: PropId;
}

/** A person or a thing. Of its talks, it says the last whose cue is met. */
interface Talker extends Placed {
  who?: SpeakerId;
  says: readonly TalkId[];
  /** A door whose `until` is said once the party and its double stand on the floor's two seals. */
  isSealed?: boolean;
}

export interface Chest extends Placed {
  holds: Reward;
}

/** Stairs, a road or a teleport. It leads to the one other spot with the same `way`. */
export interface Way extends Placed {
  way: string;
  opens?: TalkId;
  /** What is said until then. */
  barred?: TalkId;
}

/** An altar changes the floor's water, and a bell turns its wind. */
export interface Device extends Placed {
  works: AltarId | 'bell';
}

/** Something on a map that fills a tile, and is used from beside it. */
export type Spot = Talker | Chest | Way | Device;

export interface Place<Id extends string = string> extends MapPlan {
  spots: Record<Id, Spot>;
  /** Random encounters. A town has none. */
  prowlers?: readonly EncounterId[];
  /** Played on first arriving. */
  greeting?: TalkId;
  maze?: MazeKind;
  /** From 0 to 1. */
  darkness?: number;
}

/** Adds each spot to the legend, as a mark with the spot's id. */
export function place<Id extends string>(plan: Place<Id>): Place<Id> {
  const marks: Record<string, Legend[string]> = {};
  for (const id of Object.keys(plan.spots) as Id[]) marks[plan.spots[id].at] = { mark: id, terrain: plan.spots[id].on };
  return { ...plan, legend: { ...plan.legend, ...marks } };
}
