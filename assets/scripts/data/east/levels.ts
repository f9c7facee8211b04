import { LEVELS, type Level } from '../levels';
import { CHAPTERS_OF_A_LEG, LEG_IDS, LEGS, type LegId } from './legs';

interface EastLevel extends Level {
  leg: LegId;
}

/** The chapters after the 81 ordeals, in the order of the road. Each is an old one under a new name. */
export const EAST_LEVELS: readonly EastLevel[] = LEG_IDS.flatMap((leg) => {
  const { region, backwards } = LEGS[leg];
  const old = LEVELS.filter((level) => level.region === region);
  if (backwards) old.reverse();
  return CHAPTERS_OF_A_LEG.map((place): EastLevel => ({ ...old[place - 1], id: `${leg}_${place}`, leg }));
});
