import type { Game, Part, Refusal, System } from '../core';
import { partySystem } from '../party';
import { awaySystem } from '../systems/away';
import { baseSystem } from '../systems/base';
import { breedingSystem } from '../systems/breeding';
import { dailySystem } from '../systems/daily';
import { dayTrialSystem } from '../systems/dayTrial';
import { duelSystem } from '../systems/duel';
import { endingSystem } from '../systems/ending';
import { guideSystem } from '../systems/guide';
import { hintSystem } from '../systems/hint';
import { incomeSystem } from '../systems/income';
import { itemsSystem } from '../systems/items';
import { leaderSystem } from '../systems/leader';
import { realmsSystem } from '../systems/realms';
import { recruitSystem } from '../systems/recruit';
import { relicsSystem } from '../systems/relics';
import { rematchSystem } from '../systems/rematch';
import { roadSystem } from '../systems/road';
import { roundSystem } from '../systems/round';
import { storySystem } from '../systems/story';
import { tradeSystem } from '../systems/trade';
import { trainingSystem } from '../systems/training';
import { vowsSystem } from '../systems/vows';
import { wildsSystem } from '../systems/wilds';

/** Any system, seen from outside. */
type AnySystem = Omit<System<never, never>, 'parts' | 'handlers'> & {
  parts: Record<string, Part<unknown>>;
  handlers: Record<string, (game: Game, command: never) => Refusal | undefined>;
};

/** Each may import only those before it. Hooks are called in this order, and so are clocks that are due together. */
export const SYSTEMS: readonly AnySystem[] = [
  partySystem,
  roadSystem,
  incomeSystem,
  recruitSystem,
  realmsSystem,
  leaderSystem,
  itemsSystem,
  rematchSystem,
  duelSystem,
  storySystem,
  trainingSystem,
  tradeSystem,
  wildsSystem,
  baseSystem,
  breedingSystem,
  dailySystem,
  roundSystem,
  relicsSystem,
  vowsSystem,
  dayTrialSystem,
  endingSystem,
  hintSystem,
  awaySystem,
  guideSystem,
];
