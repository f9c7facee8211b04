// What the relics that are held do.
import { HEROES, LEADER, type HeroId } from '../../../data/heroes';
import type { LifeChange } from '../../../data/lifeRules';
import { RELIC_IDS, RELICS, type Bearers, type Charm } from '../../../data/relics';
import { BATTLE } from '../../../data/tuning';
import { timesPerk, type GameState, type Source } from '../../core';

export function isAmong({ party }: GameState, heroId: HeroId, bearers: Bearers): boolean {
  const { role, rarity } = HEROES[heroId];
  const isHumble = rarity === 'common' || rarity === 'rare';
  const place = party.findIndex(({ id }) => id === heroId);
  switch (bearers) {
    case 'all':
      return true;
    case 'leader':
      return heroId === LEADER;
    case 'front_row':
      return place >= 0 && place < BATTLE.frontRow;
    case 'back_row':
      return place >= BATTLE.frontRow;
    case 'last_place':
      return place === party.length - 1;
    case 'humble':
      return isHumble;
    case 'grand':
      return !isHumble;
    default:
      return role === bearers;
  }
}

function elementsIn({ party }: GameState): number {
  return new Set(party.map(({ id }) => HEROES[id].element)).size;
}

function sourcesOf(state: GameState, counts: (charm: Charm) => boolean): Source[] {
  const sources: Source[] = [];
  for (const id of state.relics.held) {
    for (const charm of RELICS[id].charms ?? []) {
      if (!counts(charm)) continue;
      const perk = charm.perElement ? timesPerk(charm.perk, elementsIn(state)) : charm.perk;
      sources.push({ kind: 'relics', name: `relic.${id}.name`, perk });
    }
  }
  return sources;
}

export function sharedRelicSources(state: GameState): Source[] {
  return sourcesOf(state, ({ to }) => to === 'all');
}

export function ownRelicSources(state: GameState, heroId: HeroId): Source[] {
  return sourcesOf(state, ({ to }) => to !== 'all' && isAmong(state, heroId, to));
}

export function relicLifeChanges({ relics }: GameState): LifeChange[] {
  return relics.held.flatMap((id) => RELICS[id].life ?? []);
}

const KNEE_RELICS = RELIC_IDS.filter((id) => RELICS[id].knee);

/** Auto-train asks after every fight, so only the few that move it are looked for. */
export function relicKnee({ relics }: GameState): number {
  return KNEE_RELICS.reduce((sum, id) => sum + (relics.held.includes(id) ? (RELICS[id].knee ?? 0) : 0), 0);
}
