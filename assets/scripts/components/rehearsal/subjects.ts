// The fights that can be rehearsed.
import { RANKS } from '../../data/realms';
import type { Matchup } from '../../rules/combat';
import { isOpen, stageAt, type GameState } from '../../rules/core';
import type { Bout, Imagining } from '../../rules/party';
import { boutsFor } from '../../rules/systems/realms';
import { bossOf, rematchLevel, rematchMatchup, type Rematch } from '../../rules/systems/rematch';
import { fightAhead, matchupOf } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { FREE_LINEUP, ROAD_LINEUP, type Lineup } from '../lineup/lineups';
import { BOUT_LINEUPS } from '../realms/boutLineups';
import { rankWords } from '../realms/words';
import type { Billing } from '../road/staging';
import { stageWords, words } from '../text/words';

export interface Subject extends Billing {
  /** Who fights it. */
  readonly lineup: Lineup;
  title(): string;
  matchup(imagining?: Imagining): Matchup;
  /** Such a fight is fought from the rehearsal, by the party on trial. */
  readonly rematch?: Rematch;
}

export function stageSubject(stage: number): Subject {
  return {
    stage: stageAt(stage),
    lineup: ROAD_LINEUP,
    title: () => stageWords(stage),
    matchup: (imagining) => matchupOf(GlobalThis.game, { stage }, imagining),
  };
}

export function boutSubject(bout: Bout): Subject {
  const rank = RANKS[bout.index];
  const isSecond = bout.kind === 'second_fight';
  return {
    stage: GlobalThis.game.stage,
    rank,
    lineup: BOUT_LINEUPS[isSecond ? 1 : 0],
    title: () => words(isSecond ? 'rehearsal.second_fight' : 'bout.title', { rank: rankWords(rank) }),
    matchup: (imagining) => matchupOf(GlobalThis.game, { bout }, imagining),
  };
}

export function rematchSubject(rematch: Rematch): Subject {
  const { chapter, tier } = rematch;
  return {
    stage: bossOf(chapter),
    rematch,
    lineup: FREE_LINEUP,
    title: () => words('rematch.subject', { tier, level: rematchLevel(chapter) }),
    matchup: (imagining) => rematchMatchup(GlobalThis.game, rematch, imagining),
  };
}

export function subjectOnField({ fight }: GameState): Subject {
  return fight.bout ? boutSubject(fight.bout) : stageSubject(fight.stage);
}

export function subjectAhead(state: GameState): Subject {
  return stageSubject(fightAhead(state).stage);
}

/** The fight ahead on the road, and then those of the next breakthrough. */
export function subjectsAhead(state: GameState): Subject[] {
  const bouts = isOpen(state, 'realms') ? boutsFor(state.realm.rank + 1) : [];
  return [subjectAhead(state)].concat(bouts.map(boutSubject));
}
