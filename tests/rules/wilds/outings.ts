// Sets the player down in a land, with whatever a test needs.
import { LAND_IDS, LANDS, type LandId } from '../../../assets/scripts/data/wilds/lands';
import type { SpeciesId } from '../../../assets/scripts/data/wilds/species';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import { refit } from '../../../assets/scripts/rules/party/refit';
import { homeOf, surveyOf } from '../../../assets/scripts/rules/systems/wilds/lands';
import { rowOf } from '../../../assets/scripts/rules/systems/wilds/stats';
import { addBeast } from '../../../assets/scripts/rules/systems/wilds/team';
import type { BeastKind } from '../../../assets/scripts/rules/systems/wilds/trip';
import { isOpen } from '../../../assets/scripts/rules/world/ground';
import { tilesAround, type Tile } from '../../../assets/scripts/rules/world/tiles';
import { walkerAt } from '../../../assets/scripts/rules/world/walker';
import { stock, type Stock } from '../items/bag';
import { gameAt } from '../scenario';

export interface Outing {
  land?: LandId;
  at?: Tile;
  team?: SpeciesId[];
  items?: Stock;
}

/** The wilds must be open. The lands before this one count as conquered. */
export function goOut(game: Game, { land = 'meadow', at, team = [], items = {} }: Outing = {}) {
  const { wilds } = game.state;
  wilds.conquered = LAND_IDS.slice(0, LAND_IDS.indexOf(land));
  wilds.team = team.map((species) => addBeast(game, species, 1).uid);
  wilds.codex = team.slice();
  refit(game);
  stock(game, items);
  wilds.bookmark = { land, tile: at ?? { x: 0, y: 0 }, riding: false };
  dispatch(game, { type: 'ResumeTrip' });
  // A test may want him where resuming would not put him.
  if (at) for (const body of [wilds.trip.hero, ...wilds.trip.pets]) body.walker = walkerAt(at);
}

export function outing(setting: Outing = {}) {
  const game = gameAt({ cleared: 80, holding: true });
  goOut(game, setting);
  return { game, trip: game.state.wilds.trip };
}

/** The player beside the den of one beast of level 1, with all the others out of the way. */
export function faceToFace(kind: BeastKind, setting: Outing = {}) {
  const land = homeOf(kind);
  const { dens, onFoot } = surveyOf(land);
  const den = dens.find((other) => other.kind === kind).at;
  const { game, trip } = outing({ land, at: tilesAround(den).find((tile) => isOpen(onFoot, tile)), ...setting });
  const beast = trip.roamers.find((roamer) => roamer.kind === kind);
  trip.roamers = [Object.assign(beast, { level: 1, hp: rowOf(kind).hp })];
  return { game, trip, beast };
}

/** Sets him beside the land's overlord, alone, with a team of level 10. The road must have come far enough. */
export function meetOverlord(game: Game, land: LandId, team: SpeciesId[]) {
  const { wilds } = game.state;
  goOut(game, { land, team, items: { knotted_club: 1 } });
  for (const beast of wilds.beasts) beast.level = 10;
  wilds.conquered.push(land);
  dispatch(game, { type: 'EnterLand', land });
  const { trip } = wilds;
  const overlord = trip.roamers.find(({ kind }) => kind === LANDS[land].overlord);
  const beside = tilesAround(overlord.den).find((tile) => isOpen(surveyOf(land).onFoot, tile));
  for (const body of [trip.hero, ...trip.pets]) body.walker = walkerAt(beside);
  trip.roamers = [overlord];
  return overlord;
}
