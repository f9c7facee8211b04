// The fights that can be rehearsed.
import { RANKS } from '../../data/realms';
import { STAGES } from '../../data/tuning';
import type { Matchup } from '../../rules/combat';
import { LAST_STAGE, stageAt, stageId, type GameState } from '../../rules/core';
import type { Bout, Imagining } from '../../rules/party';
import { rematchMatchup, rematchLevel, type Rematch } from '../../rules/systems/rematch';
import { matchupOf } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { rankWords } from '../realms/words';
import type { Billing } from '../road/staging';
import { stageWords, words } from '../text/words';

export interface Subject extends Billing {
  title(): string;
  matchup(imagining?: Imagining): Matchup;
  /** Such a fight is fought from the rehearsal, by the party on trial. */
  readonly rematch?: Rematch;
}

export function stageSubject(stage: number): Subject {
  return {
    stage: stageAt(stage),
    title: () => stageWords(stage),
    matchup: (imagining) => matchupOf(GlobalThis.game, { stage }, imagining),
  };
}

export function boutSubject(bout: Bout): Subject {
  const rank = RANKS[bout.index];
  return {
    stage: GlobalThis.game.stage,
    rank,
    title: () => words('bout.title', { rank: rankWords(rank) }),
    matchup: (imagining) => matchupOf(GlobalThis.game, { bout }, imagining),
  };
}

export function rematchSubject(rematch: Rematch): Subject {
  const { chapter, tier } = rematch;
  return {
    stage: stageAt(stageId(chapter, STAGES.perChapter)),
    rematch,
    title: () => words('rematch.subject', { tier, level: rematchLevel(chapter) }),
    matchup: (imagining) => rematchMatchup(GlobalThis.game, rematch, imagining),
  };
}

export function subjectOnField({ fight }: GameState): Subject {
  return fight.bout ? boutSubject(fight.bout) : stageSubject(fight.stage);
}

/** The wall, or else the next boss of this life. */
export function subjectAhead({ road }: GameState): Subject {
  const { chapter } = stageAt(Math.min(road.reached + 1, LAST_STAGE));
  return stageSubject(road.wall ? road.stage : stageId(chapter, STAGES.perChapter));
}
