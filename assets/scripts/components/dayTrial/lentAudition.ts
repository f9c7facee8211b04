// Trying one place of the lent party. The fight's dice are fixed, so each change shows its exact change to the score.
import type { HeroId } from '../../data/heroes';
import { pairingOf, PAIRINGS } from '../../data/pairings';
import type { Matchup, Rehearsal } from '../../rules/combat';
import { lentPerk, scoreOf, trialRehearsal, withPiece } from '../../rules/systems/dayTrial';
import type { Attempt, TrialEntry } from '../../rules/systems/dayTrial';
import { heroAt, type Audition } from '../rehearsal/audition';
import type { Gain } from '../rehearsal/gain';
import { heroName, PARTY_KINDS, rowWords, skillLine, TRYOUT_KINDS, tryoutsOf } from '../rehearsal/tryouts';
import type { Tryout, TryoutKind } from '../rehearsal/tryouts';
import { pictures } from '../shell/pictures';
import { effectWords, perkLines } from '../text/effects';
import { words } from '../text/words';
import { pieceName } from './words';

function pairingLine(id: HeroId): string[] {
  const pairing = pairingOf(id);
  return pairing ? [effectWords(PAIRINGS[pairing])] : [];
}

/** With his pairing, since the player may never have seen his card. */
function heroLines(matchup: Matchup, place: number): string {
  return [skillLine(matchup, place), ...pairingLine(matchup.party[place])].join('\n');
}

function gearTryouts({ trial, entry }: Attempt, place: number): Tryout<TrialEntry>[] {
  return trial.gear.map((piece) => {
    const wornAt = entry.gear.indexOf(piece);
    const trade =
      wornAt >= 0 && wornAt !== place ? [words('tryout.worn', { hero: heroName(entry.party[wornAt]) })] : [];
    return {
      draft: withPiece(entry, piece, place),
      picture: () => pictures.item(piece),
      name: pieceName(piece),
      describe: () => perkLines(lentPerk(piece)).concat(trade).join('\n'),
      isCurrent: wornAt === place,
    };
  });
}

function tryoutsIn(tried: Attempt, kind: TryoutKind, place: number): Tryout<TrialEntry>[] {
  if (kind === 'gear') return gearTryouts(tried, place);
  const tryouts = tryoutsOf(kind, tried.trial.heroes, tried.entry, place);
  if (kind !== 'bench') return tryouts;
  return tryouts.map((tryout) => ({ ...tryout, describe: (matchup) => heroLines(matchup, place) }));
}

function scoreGain(before: Rehearsal, after: Rehearsal): Gain {
  const change = scoreOf(after) - scoreOf(before);
  if (change === 0) return { figure: '=', measure: words('gain.none'), hue: 'muted' };
  const figure = (change > 0 ? '+' : '') + String(change);
  return { figure, measure: words('gain.score'), hue: change > 0 ? 'jade' : 'red' };
}

export function lentAudition(
  tried: Attempt,
  place: number,
  about: 'hero' | 'gear',
  choose: (entry: TrialEntry) => void,
): Audition<TrialEntry> {
  return {
    ...heroAt(tried.entry, place),
    draft: tried.entry,
    choose,
    kinds: about === 'gear' ? ['gear', ...PARTY_KINDS] : TRYOUT_KINDS,
    trials: 1,
    tryouts: (kind) => tryoutsIn(tried, kind, place),
    rehearse: (entry) => trialRehearsal(tried.trial, entry),
    describe: (matchup) => heroLines(matchup, place),
    standing: () => words('tryout.scoring', { row: rowWords(place), score: tried.score }),
    gain: scoreGain,
  };
}
