import type { System } from '../../core';
import { LEADER_HANDLERS, type LeaderCommand, type LeaderEvent, type LeaderReason } from './commands';
import { payForFlogging } from './down';
import { gainExp } from './exp';
import { levelSources, talentSources } from './sources';
import { leaderSchema, newLeaderState, type LeaderState } from './state';
import { hasTalentToLearn } from './talents';
import { leaderWays } from './ways';

declare module '../../core/registry' {
  interface GameState {
    leader: LeaderState;
  }
  interface Commands {
    leader: LeaderCommand;
  }
  interface Reasons {
    leader: LeaderReason;
  }
  interface Events {
    leader: LeaderEvent;
  }
}

export const leaderSystem: System<'leader', LeaderCommand> = {
  parts: { leader: { schema: leaderSchema, fresh: newLeaderState } },
  handlers: LEADER_HANDLERS,
  heroSources: talentSources,
  partySources: levelSources,
  heroWays: leaderWays,
  onWin: (game, stage) => gainExp(game, stage),
  afterFight: payForFlogging,
  attention: { talents: hasTalentToLearn },
};
