import type { HeroId } from '../../data/heroes';
import type { Rank } from '../../data/realms';
import type { Encounter, Fight } from '../../rules/combat';
import type { Game, GameState, Stage } from '../../rules/core';
import { idsOf } from '../../rules/party';
import { rankAtStake } from '../../rules/systems/realms';

/** Who is fought, and where: the stage's own enemies, or on that stage the foe who guards a rank. */
export interface Billing {
  readonly stage: Stage;
  readonly rank?: Rank;
}

/** All that it takes to draw a fight, on the road or in a replay. */
export interface Staging extends Billing, Pick<Fight, 'clock' | 'record' | 'heroes' | 'beast' | 'enemies'> {
  readonly party: readonly HeroId[];
  readonly encounter: Encounter;
}

export function roadStaging({ state, stage, heroes, beast, enemies, encounter }: Readonly<Game>): Staging {
  return {
    stage,
    rank: rankAtStake(state),
    clock: state,
    record: state.fight,
    party: idsOf(state.party),
    heroes,
    beast,
    enemies,
    encounter,
  };
}

/** Whether the party is farming behind a wall, and so could be sent at it now. */
export function canRetry({ road, fight }: Readonly<GameState>): boolean {
  return road.wall !== null && !fight.bout && fight.stage !== road.stage;
}
