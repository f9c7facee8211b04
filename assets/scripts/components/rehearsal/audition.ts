import { LEADER } from '../../data/heroes';
import { REHEARSAL } from '../../data/rehearsal';
import { Rehearsal, type Matchup } from '../../rules/combat';
import { GlobalThis } from '../../state/GlobalThis';
import { wholePercent } from '../odds/oddsWords';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import type { Draft } from './draft';
import { gainBetween, type Gain } from './gain';
import type { Subject } from './subjects';
import { heroName, PARTY_KINDS, rowWords, skillLine, tryoutsOf, type Tryout, type TryoutKind } from './tryouts';

/** What can be tried at one place in a party, and how each try is judged. */
export interface Audition<Party extends Draft = Draft> {
  readonly draft: Party;
  /** Whoever holds the place. */
  readonly holder: Pick<Tryout, 'name' | 'picture'>;
  /** In place of a list with nothing in it. */
  readonly whyEmpty?: string;
  /** It opens on the first of these that has anything to try. */
  readonly kinds: readonly TryoutKind[];
  /** Of each rehearsal. */
  readonly trials: number;
  tryouts(kind: TryoutKind): Tryout<Party>[];
  rehearse(draft: Party): Rehearsal;
  /** Of whoever holds the place. */
  describe(matchup: Matchup): string;
  /** How the party does as it is. With no rehearsal, that is not known yet. */
  standing(now: Rehearsal | undefined): string;
  gain(before: Rehearsal, after: Rehearsal): Gain;
  choose(draft: Party): void;
}

export function heroAt({ party }: Draft, place: number): Pick<Audition, 'holder' | 'whyEmpty'> {
  const heroId = party[place];
  return {
    holder: { name: heroName(heroId), picture: () => pictures.heroPortrait(heroId) },
    whyEmpty: words(heroId === LEADER ? 'tryout.leader_stays' : 'tryout.empty_bench'),
  };
}

/** Among the player's own heroes, by the odds. */
export function auditionFor(subject: Subject, draft: Draft, place: number, choose: (draft: Draft) => void): Audition {
  return {
    ...heroAt(draft, place),
    draft,
    choose,
    kinds: PARTY_KINDS,
    trials: REHEARSAL.trials,
    tryouts: (kind) => tryoutsOf(kind, subject.lineup.candidates(GlobalThis.state), draft, place),
    rehearse: (tried) => new Rehearsal(subject.matchup(tried)),
    describe: (matchup) => skillLine(matchup, place),
    standing: (now) =>
      words('tryout.standing', { row: rowWords(place), percent: now ? wholePercent(now.chancePercent) : '…' }),
    gain: gainBetween,
  };
}
