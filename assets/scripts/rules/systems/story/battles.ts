// What a battle means for the story.
import { ENCOUNTERS } from '../../../data/duel/encounters';
import { DIRECTIONS } from '../../../data/story/directions';
import type { Game } from '../../core';
import { closeDuel, type Duel } from '../duel';
import { enterMode } from './modes';
import { moveTo, startTalk } from './talks';

function claimWin(game: Game, { encounter }: Duel): void {
  const { kills } = game.state.story;
  const { foes } = ENCOUNTERS[encounter];
  for (const foe of foes) kills[foe] = (kills[foe] ?? 0) + 1;

  const fight = Object.values(DIRECTIONS).find((direction) => direction.fight?.encounter === encounter)?.fight;
  if (fight) startTalk(game, fight.won);
  else enterMode(game, 'explore');
}

/** After each turn, in case it was the last. */
export function showResult(game: Game): undefined {
  if (game.state.duel.battle?.outcome) enterMode(game, 'battle_result');
}

export function leaveBattle(game: Game): undefined {
  const { story, duel } = game.state;
  if (duel.battle?.outcome === 'won') {
    claimWin(game, duel.battle);
  } else {
    moveTo(story, story.shrine);
    startTalk(game, 'dragged_back');
  }
  closeDuel(game);
}
