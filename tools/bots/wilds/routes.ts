// The next command on the way to a task: change land, pick a companion, mount, jump, or go.
import { SPECIES } from '../../../assets/scripts/data/wilds/species';
import type { Command, GameState } from '../../../assets/scripts/rules';
import {
  beastStats,
  heroGround,
  surveyOf,
  type OwnedBeast,
  type Trip,
} from '../../../assets/scripts/rules/systems/wilds';
import {
  canReach,
  canReachBeside,
  isSameTile,
  neighbour,
  passageAt,
  tilesOf,
  type Tile,
} from '../../../assets/scripts/rules/world';
import { musterSquad } from './squad';
import { mountsFor, wayTo, type Task } from './tasks';

function best(beasts: readonly OwnedBeast[], worth: (beast: OwnedBeast) => number): OwnedBeast | undefined {
  return beasts.slice().sort((a, b) => worth(b) - worth(a))[0];
}

function companionFor(state: GameState, task: Task): OwnedBeast | undefined {
  const way = wayTo(task);
  const mounts = mountsFor(state, way === 'jump' ? undefined : way);
  const fastest = best(mounts, ({ species }) => SPECIES[species].mount?.speedPercent ?? 0);
  if (fastest && (task.command.type === 'Gather' || (way && way !== 'jump'))) return fastest;
  return best(state.wilds.beasts, ({ species, level }) => beastStats({ kind: species, level }).attack);
}

/** A tile from which one jump leads to `at`. */
function takeOff({ land }: Trip, at: Tile): Tile | undefined {
  const { map, onFoot, camp } = surveyOf(land);
  const leadsThere = (tile: Tile): boolean =>
    (['n', 'e', 's', 'w'] as const).some((way) => {
      const ditch = neighbour(tile, way);
      return passageAt(map, ditch) === 'jump' && canReachBeside(onFoot, neighbour(ditch, way), at);
    });
  const around = tilesOf({ x: at.x - 6, y: at.y - 6, width: 13, height: 13 });
  return around.filter((tile) => canReach(onFoot, camp, tile) && leadsThere(tile))[1];
}

export function commandFor(state: GameState, trip: Trip, task: Task): Command {
  const { hero, pets } = trip;
  const { onFoot, camp } = surveyOf(trip.land);
  const isInReach = canReachBeside(heroGround(trip), hero.walker.to, task.at);
  const isAshore = canReach(onFoot, hero.walker.to, camp);
  if (task.land !== trip.land && task.waymark && state.base.techs.includes('earth_shrinking')) {
    return { type: 'ShrinkEarth', land: task.land, to: task.waymark };
  }
  // A squad goes on foot, and there is no dismounting on a cliff.
  const isStranded = !isAshore && (task.withSquad ?? !isInReach);
  if (task.land !== trip.land || isStranded) return { type: 'EnterLand', land: task.land };

  if (task.withSquad) return musterSquad(state, trip) ?? task.command;

  const companion = isAshore ? companionFor(state, task) : undefined;
  if (companion) {
    const { uid, species } = companion;
    const pet = pets.find((member) => member.uid === uid);
    if (!pet) return { type: 'JoinTeam', uid };
    if (pet.hp > 0 && pet !== pets[0]) return { type: 'LeadTeam', uid };
    if (pet.hp > 0 && SPECIES[species].mount && !hero.riding) return { type: 'SetRiding', riding: true };
  }
  const brink = isInReach ? undefined : takeOff(trip, task.at);
  if (!brink) return task.command;
  return isSameTile(brink, hero.walker.to) ? { type: 'Jump' } : { type: 'WalkInLand', to: brink };
}
