// Which beast goes with the party. It keeps its post and its place on the team meanwhile.
import { ROAD_BEAST, ROAD_SKILLS } from '../../data/beasts/road';
import { isBredTrait, TRAITS, type Nature } from '../../data/beasts/traits';
import { enlistBeast, type Profile, type RoadBeast } from '../combat';
import { isOpen, unlessOpen } from '../core';
import type { GameState, Refusal } from '../core';
import type { Party } from './profile';
import { restrictionOf } from './restriction';

export interface Candidate extends Nature {
  uid: number;
}

declare module '../core/game' {
  interface Game {
    beast: RoadBeast | undefined;
  }
  interface Hooks {
    /** The beasts that the player owns. */
    beasts(state: GameState): readonly Candidate[];
  }
}

/** Those that could go. */
export function roadBeasts({ state, hooks }: Party): readonly Candidate[] {
  return isOpen(state, 'road_beast') ? hooks.beasts.flatMap((hook) => hook(state)) : [];
}

/** The one that is chosen, unless another is named. */
export function roadBeastOf(game: Party, uid = game.state.roadBeast): Candidate | undefined {
  return uid === null ? undefined : roadBeasts(game).find((beast) => beast.uid === uid);
}

export function beastRefusal(game: Party, uid: number | null): Refusal | undefined {
  if (uid === null || roadBeastOf(game, uid)) return undefined;
  return unlessOpen(game.state, 'road_beast') ?? { reason: 'beast_not_owned' };
}

/** A vow that counts the companions, or forbids their skills, leaves it at home. */
export function isBeastBarred(state: Pick<GameState, 'vow'>): boolean {
  const { mostCompanions, noSkills } = restrictionOf(state);
  return mostCompanions !== undefined || noSkills !== undefined;
}

/** As it would fight beside these. */
export function beastBeside(game: Party, heroes: readonly Profile[], uid?: number | null): RoadBeast | undefined {
  const beast = roadBeastOf(game, uid);
  if (!beast || heroes.length === 0 || isBeastBarred(game.state)) return undefined;
  return enlistBeast({ species: beast.species, traits: beast.traits }, heroes);
}

/** It knows nothing of the foe: the damage of its skill, and something for each trait of the road. */
export function plainWorth({ species, traits }: Nature): number {
  const damage = ROAD_SKILLS[species].map((action) =>
    action.kind === 'damage' ? action.attackPercent * (action.target === 'foes' ? ROAD_BEAST.sweepTimes : 1) : 0,
  );
  const extras = traits.map((id) =>
    TRAITS[id].where === 'road' ? ROAD_BEAST.traitWorth * (isBredTrait(id) ? 2 : 1) : 0,
  );
  return damage.concat(extras).reduce((sum, each) => sum + each, 0);
}

/** The one-tap choice. Of equals, the one that came first. */
export function strongestBeast(game: Party): number | null {
  const best = roadBeasts(game).reduce<Candidate | undefined>(
    (found, beast) => (found && plainWorth(found) >= plainWorth(beast) ? found : beast),
    undefined,
  );
  return best?.uid ?? null;
}
