// A place's map, as its water and its wind make it.
import { PLACES, type PlaceId } from '../../../data/story/maps';
import { FLAME_TILES, WATERWORKS, type Water, type Wind } from '../../../data/story/mazes';
import type { Legend, MapPlan } from '../../../data/world/plan';
import { mapOf, neighbour, passageAt, type Tile, type WorldMap } from '../../world';

const ALL_WALKABLE: Legend = Object.keys(WATERWORKS.dry).reduce((legend, key) => ({ ...legend, [key]: 'dry_bed' }), {});

const plans = new Map<string, MapPlan>();

/** With no `water`, all the waterworks can be walked on. */
export function mapIn(place: PlaceId, water?: Water): WorldMap {
  const plan = PLACES[place];
  if (plan.maze !== 'water') return mapOf(plan);
  const key = `${place} ${water}`;
  const watered = plans.get(key) ?? {
    ...plan,
    legend: { ...plan.legend, ...(water ? WATERWORKS[water] : ALL_WALKABLE) },
  };
  plans.set(key, watered);
  return mapOf(watered);
}

/** The tiles downwind of each furnace, as far as the first thing in the way. */
export function flamesOf(place: PlaceId, wind: Wind): Tile[] {
  if (PLACES[place].maze !== 'wind') return [];
  const map = mapIn(place);
  const reach = (from: Tile, left: number): Tile[] => {
    const tile = neighbour(from, wind);
    return left > 0 && passageAt(map, tile) === 'walk' ? [tile].concat(reach(tile, left - 1)) : [];
  };
  return map.props.flatMap((prop) => (prop.id === 'furnace' ? reach(prop, FLAME_TILES) : []));
}
