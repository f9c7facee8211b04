// What is worth doing next in the wilds, by the state alone.
import type { ItemId } from '../../../assets/scripts/data/items';
import { HAUNTS } from '../../../assets/scripts/data/wilds/haunts';
import { FOOD_IDS, ORB_IDS } from '../../../assets/scripts/data/wilds/kit';
import { LAND_IDS, LANDS, type ChestWay, type LandId } from '../../../assets/scripts/data/wilds/lands';
import { SPECIES } from '../../../assets/scripts/data/wilds/species';
import type { Command, Game, GameState } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party';
import { isGoalMet, type Waymark } from '../../../assets/scripts/rules/systems/base';
import {
  haulOf,
  isLandBoss,
  isLandOpen,
  isNight,
  isRare,
  isSpent,
  lureRefusal,
  hasRisen,
  surveyOf,
  wayBetween,
  wayToDens,
  weaponStats,
  type BeastKind,
  type Find,
  type OwnedBeast,
  type Trip,
} from '../../../assets/scripts/rules/systems/wilds';
import { stepsBetween, type Tile } from '../../../assets/scripts/rules/world';
import { baseWants } from '../base';
import { bundleLand, isBossIn, overlordLand, rareLand } from './errands';
import { greenFor } from './squad';

export interface Task {
  land: LandId;
  at: Tile;
  command: Command;
  /** It is for the three best fighters. */
  withSquad?: true;
  /** Where Short Cuts would lead. */
  waymark?: Waymark;
}

/** The weapon's attack with which it dares each boss. */
const DARES_WITH: Record<LandId, number> = { meadow: 26, forest: 26, volcano: 55, snow: 55 };
const FOOD_KEPT = 8;
const ORBS_TO_HUNT = 2;
/** Another land counts as this much further away. */
const JOURNEY_TILES = 60;

/** What it takes to get there from the camp, beside walking. */
export function wayTo({ land, at }: Task): ChestWay | undefined {
  const way = wayBetween(land, surveyOf(land).camp, at);
  return way === 'walk' ? undefined : way;
}

export function mountsFor({ wilds }: GameState, way: ChestWay | undefined): OwnedBeast[] {
  return wilds.beasts.filter(({ species }) => {
    const { mount } = SPECIES[species];
    return mount && (!way || mount.abilities.some((ability) => ability === way));
  });
}

function nearest(state: GameState, trip: Trip, tasksIn: (land: LandId) => Task[]): Task | undefined {
  const tilesTo = ({ land, at }: Task): number =>
    land === trip.land ? stepsBetween(trip.hero.walker.to, at) : JOURNEY_TILES + stepsBetween(surveyOf(land).camp, at);
  return LAND_IDS.filter((land) => isLandOpen(state, land))
    .flatMap(tasksIn)
    .sort((a, b) => tilesTo(a) - tilesTo(b))
    .find((task) => {
      const way = wayTo(task);
      return !way || way === 'jump' || mountsFor(state, way).length > 0;
    });
}

function fetch(state: GameState, trip: Trip, wanted: (find: Find) => boolean): Task | undefined {
  return nearest(state, trip, (land) =>
    surveyOf(land)
      .finds.filter(
        (find) => find.kind !== 'haunt' && wanted(find) && !isSpent(state, find) && haulOf(state, find).count > 0,
      )
      .map(({ at }) => ({ land, at, command: { type: 'Gather', at } })),
  );
}

function hunt(state: GameState, trip: Trip, wanted: (kind: BeastKind, land: LandId) => boolean): Task | undefined {
  const isOut = (kind: BeastKind, land: LandId): boolean =>
    isLandBoss(kind) ? isBossIn(state, land) : !SPECIES[kind].nightOnly || isNight(state.now);
  return nearest(state, trip, (land) =>
    surveyOf(land).dens.flatMap(({ kind, at }, index): Task[] => {
      const roamer = land === trip.land ? trip.roamers[index] : undefined;
      if (!wanted(kind, land) || !isOut(kind, land) || roamer?.mood === 'gone' || roamer?.mood === 'dazed') return [];
      return [{ land, at, command: { type: 'AttackBeast', index } }];
    }),
  );
}

export function isMissing({ wilds }: GameState, kind: BeastKind): boolean {
  return !isLandBoss(kind) && !wilds.codex.includes(kind);
}

function fetchBundle(state: GameState): Task | undefined {
  const land = bundleLand(state);
  const at = land && state.wilds.bundles[land]?.at;
  return at && { land, at, command: { type: 'WalkInLand', to: at } };
}

function seekRare(state: GameState, trip: Trip): Task | undefined {
  const land = rareLand(state);
  if (!land) return undefined;
  const { haunt } = surveyOf(land);
  const reason = lureRefusal(state, haunt)?.reason;
  if (reason === 'rare_is_out') return hunt(state, trip, (kind) => kind === haunt.rare);
  if (reason) return fetch(state, trip, (find) => find.kind === 'node' && find.item === HAUNTS[haunt.rare].bait?.item);
  return nearest(state, trip, (each) =>
    each === land ? [{ land, at: haunt.at, command: { type: 'Gather', at: haunt.at } }] : [],
  );
}

/** A squad that is too green first spars with the strongest beasts that can be walked to. */
function faceOverlord(game: Game, trip: Trip): Task | undefined {
  const { state } = game;
  const land = overlordLand(game);
  if (!land) return undefined;
  const sparring = LAND_IDS.filter((each) => isLandOpen(state, each)).pop();
  const isReady = greenFor(state, land).length === 0;
  const task = hunt(state, trip, (kind, home) =>
    isReady
      ? kind === LANDS[land].boss
      : home === sparring && !isLandBoss(kind) && !isRare(kind) && wayToDens(kind) === 'walk',
  );
  return task && { ...task, withSquad: true, waymark: isReady ? 'boss' : undefined };
}

export function nextTask(game: Game, trip: Trip): Task | undefined {
  const { state } = game;
  const total = (items: readonly ItemId[]): number => items.reduce((sum, item) => sum + countOf(state, item), 0);
  const gather = (items: readonly ItemId[]): Task | undefined =>
    fetch(state, trip, (find) => find.kind === 'node' && items.includes(find.item));
  const challenge = (isWorthIt: (land: LandId) => boolean): Task | undefined =>
    hunt(
      state,
      trip,
      (kind, land) =>
        kind === LANDS[land].boss &&
        !hasRisen(state, land) &&
        weaponStats(state).attack >= DARES_WITH[land] &&
        isWorthIt(land),
    );
  const supply = (): Task | undefined => {
    for (const { item } of baseWants(game)) {
      const task = item === 'essence' ? challenge(() => true) : gather([item === 'iron_ingot' ? 'iron' : item]);
      if (task) return task;
    }
    return gather(['iron', 'crystal']) ?? gather(['wood', 'stone']);
  };

  if (isGoalMet(state, 'pick') && total(FOOD_IDS) < FOOD_KEPT) return gather(FOOD_IDS) ?? supply();
  if (!isGoalMet(state, 'shelter')) return supply();
  return (
    fetchBundle(state) ??
    seekRare(state, trip) ??
    (total(ORB_IDS) >= ORBS_TO_HUNT
      ? hunt(state, trip, (kind) => !isRare(kind) && isMissing(state, kind))
      : undefined) ??
    fetch(state, trip, ({ kind }) => kind === 'chest') ??
    challenge((land) => isGoalMet(state, 'storage') && !state.wilds.conquered.includes(land)) ??
    faceOverlord(game, trip) ??
    supply()
  );
}
