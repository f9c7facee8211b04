// Every single change that can be made at one place in the party on trial.
import type { SpriteFrame } from 'cc';
import { DataTable } from '../../data/DataTable';
import { STRATEGY_IDS, type StrategyId } from '../../data/effects';
import { LEADER, type HeroId } from '../../data/heroes';
import { BATTLE } from '../../data/tuning';
import type { Matchup } from '../../rules/combat';
import { lineupWith } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { strategyWords } from '../heroes/strategyWords';
import { pictures } from '../shell/pictures';
import { skillWords } from '../text/effects';
import { words } from '../text/words';
import { castingIn, withCasting, type Draft } from './draft';

export const PARTY_KINDS = ['bench', 'place', 'strategy'] as const;
/** Gear is tried only where it is lent. */
export const TRYOUT_KINDS = [...PARTY_KINDS, 'gear'] as const;
export type TryoutKind = (typeof TRYOUT_KINDS)[number];

export interface Tryout<Party extends Draft = Draft> {
  draft: Party;
  /** Null while it is loading. */
  picture(): SpriteFrame | null;
  name: string;
  /** The hero may be worded only once he stands in the matchup, with his stars and his place's level. */
  describe(matchup: Matchup): string;
  isCurrent?: boolean;
}

export function heroName(id: HeroId): string {
  return words(`hero.${id}.name`);
}

export function rowWords(place: number): string {
  return words(place < BATTLE.frontRow ? 'tryout.front' : 'tryout.back');
}

export function skillLine({ party, heroes }: Matchup, place: number): string {
  const { role, element } = DataTable.heroes[party[place]];
  const { skill, skillBonusPercent } = heroes[place];
  return words('tryout.hero', {
    role: words(`role.${role}`),
    element: words(`element.${element}`),
    skill: skill ? skillWords(skill.do, skillBonusPercent) : '',
  });
}

function benchTryouts<Party extends Draft>(
  draft: Party,
  place: number,
  candidates: readonly HeroId[],
): Tryout<Party>[] {
  if (draft.party[place] === LEADER) return [];
  const waiting = candidates.filter((id) => !draft.party.includes(id));
  return waiting.map((id) => ({
    draft: { ...draft, party: lineupWith(draft.party, id, place) },
    picture: () => pictures.heroPortrait(id),
    name: heroName(id),
    describe: (matchup) => skillLine(matchup, place),
  }));
}

function placeTryouts<Party extends Draft>(draft: Party, place: number): Tryout<Party>[] {
  const hero = heroName(draft.party[place]);
  return draft.party
    .map((id, other) => ({
      draft: { ...draft, party: lineupWith(draft.party, id, place) },
      picture: () => pictures.heroPortrait(id),
      name: heroName(id),
      describe: () => words('tryout.trade', { hero, row: rowWords(other), other: heroName(id), here: rowWords(place) }),
    }))
    .filter((_, other) => other !== place);
}

function strategyTryouts<Party extends Draft>(draft: Party, place: number): Tryout<Party>[] {
  const heroId = draft.party[place];
  const now = castingIn(GlobalThis.state, draft, heroId);
  const tryout = (strategy: StrategyId, follows?: HeroId): Tryout<Party> => ({
    draft: withCasting(draft, heroId, strategy, follows),
    picture: () => (follows ? pictures.heroPortrait(follows) : pictures.skill(heroId)),
    name: strategyWords({ strategy, follows }),
    describe: () => words(`strategy.${strategy}.hint`),
    isCurrent: strategy === now.strategy && follows === now.follows,
  });
  const allies = draft.party.filter((id) => id !== heroId);
  return STRATEGY_IDS.flatMap((id) => (id === 'after_ally' ? allies.map((ally) => tryout(id, ally)) : [tryout(id)]));
}

/** `candidates` may include those who are in the party already. */
export function tryoutsOf<Party extends Draft>(
  kind: TryoutKind,
  candidates: readonly HeroId[],
  draft: Party,
  place: number,
): Tryout<Party>[] {
  if (kind === 'bench') return benchTryouts(draft, place, candidates);
  return kind === 'place' ? placeTryouts(draft, place) : strategyTryouts(draft, place);
}
