// A rematch, as the rehearsal screen fights it.
import { REMATCH } from '../../data/rematches';
import { Rehearsal } from '../../rules/combat';
import { nextRematch, seriesChancePercent, type Rematch } from '../../rules/systems/rematch';
import { GlobalThis } from '../../state/GlobalThis';
import { wholePercent } from '../odds/oddsWords';
import type { Draft } from '../rehearsal/draft';
import type { Reel } from '../rehearsal/Replay';
import type { Subject } from '../rehearsal/subjects';
import { words } from '../text/words';

interface Fought {
  /** The fight that decided it. */
  reel: Reel;
  /** The same tier again, the next, or none. */
  next: Rematch | undefined;
}

export function rematchNote(rehearsal: Rehearsal | undefined): string {
  const percent = rehearsal ? wholePercent(seriesChancePercent(rehearsal.chancePercent)) : '…';
  return words('rematch.note', { wins: REMATCH.wins, fights: REMATCH.fights, percent });
}

/** Undefined if it was refused. */
export function fightRematch(subject: Subject, draft: Draft): Fought | undefined {
  if (!subject.rematch) return undefined;
  const { chapter, tier } = subject.rematch;
  let fought: Fought | undefined;
  const listener = {};
  GlobalThis.on(
    'RematchFought',
    ({ wins, losses, seed }) => {
      const matchup = subject.matchup(draft);
      const reel: Reel = {
        title: words('rematch.decider', { tier, fight: wins + losses }),
        billing: subject,
        party: matchup.party,
        encounter: matchup.encounter,
        take: () => new Rehearsal(matchup, seed).replay(wins + losses - 1),
        upshot: words(wins > losses ? 'rematch.won' : 'rematch.lost', { tier, wins, losses }),
      };
      fought = { reel, next: nextRematch(GlobalThis.state, chapter) };
    },
    listener,
  );
  GlobalThis.dispatch({ type: 'FightRematch', chapter, ...draft });
  GlobalThis.off(listener);
  return fought;
}
