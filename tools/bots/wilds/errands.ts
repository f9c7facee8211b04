// Whether there is anything to go out for. Time in a land is most of what a simulation costs.
import { HAUNTS } from '../../../assets/scripts/data/wilds/haunts';
import { ORB_IDS } from '../../../assets/scripts/data/wilds/kit';
import { LAND_IDS, LANDS, type LandId } from '../../../assets/scripts/data/wilds/lands';
import { OVERLORDS } from '../../../assets/scripts/data/wilds/overlords';
import { NATIVE_IDS } from '../../../assets/scripts/data/wilds/species';
import { BOX_SIZE, ROAMING, TEAM_SIZE } from '../../../assets/scripts/data/wilds/tuning';
import type { Game, GameState } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party';
import {
  hasCome,
  hasRisen,
  isLandOpen,
  lureRefusal,
  rankBeaten,
  surveyOf,
} from '../../../assets/scripts/rules/systems/wilds';
import { markOf, stepsBetween } from '../../../assets/scripts/rules/world';
import { baseWants, lateWants } from '../base';
import { squadOf } from './squad';

export function isBossIn({ wilds, now }: GameState, land: LandId): boolean {
  return now >= (wilds.bossBackAt[land] ?? 0);
}

/** The land whose overlord is in, and is unbeaten, has been dared, or has a trophy that the base lacks. */
export function overlordLand(game: Game): LandId | undefined {
  const { state } = game;
  const isWorthIt = (land: LandId): boolean =>
    rankBeaten(state, land) === 0 ||
    state.wilds.dared === land ||
    lateWants(state).includes(OVERLORDS[LANDS[land].overlord].trophy);
  const found = LAND_IDS.find((land) => hasRisen(state, land) && isBossIn(state, land) && isWorthIt(land));
  return found && squadOf(state).length === TEAM_SIZE ? found : undefined;
}

/** The land of an uncaught rare beast that is out, or whose hour it is. Bait may still have to be picked. */
export function rareLand(state: GameState): LandId | undefined {
  const { codex, beasts } = state.wilds;
  return LAND_IDS.find((land) => {
    const { rare } = LANDS[land];
    if (!hasCome(state, rare) || codex.includes(rare) || !isLandOpen(state, land)) return false;
    const reason = lureRefusal(state, surveyOf(land).haunt)?.reason;
    const canBait = reason === 'not_enough_items' && HAUNTS[rare].bait?.item !== 'millet';
    const canCatch = beasts.length < BOX_SIZE && ORB_IDS.some((orb) => countOf(state, orb) > 0);
    return canCatch && (!reason || reason === 'rare_is_out' || canBait);
  });
}

/** One that lies under a boss's nose waits until the boss has been beaten. */
export function bundleLand(state: GameState): LandId | undefined {
  return LAND_IDS.find((land) => {
    const bundle = state.wilds.bundles[land];
    if (!bundle) return false;
    const den = markOf(surveyOf(land).map, LANDS[land].boss);
    return !isBossIn(state, land) || stepsBetween(bundle.at, den) > ROAMING.bossSightTiles + ROAMING.patrolTiles;
  });
}

export function hasErrands(game: Game): boolean {
  const { state } = game;
  const { codex, conquered } = state.wilds;
  const isBeginning = NATIVE_IDS.some((id) => !codex.includes(id)) || conquered.length < LAND_IDS.length;
  return (
    isBeginning || baseWants(game).length > 0 || Boolean(bundleLand(state) ?? rareLand(state) ?? overlordLand(game))
  );
}
