// Choosing the beast for a fight, as a hero is chosen: each is rehearsed, and shows its change to the chance.
import type { Prefab } from 'cc';
import { FEATURES } from '../../data/features';
import { REHEARSAL } from '../../data/rehearsal';
import { Rehearsal } from '../../rules/combat';
import { isOpen } from '../../rules/core';
import { isBeastBarred, plainWorth, roadBeastOf, roadBeasts } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { wholePercent } from '../odds/oddsWords';
import { openPopupAbout } from '../popups/openPopup';
import type { Audition } from '../rehearsal/audition';
import type { Draft } from '../rehearsal/draft';
import { gainBetween } from '../rehearsal/gain';
import type { Subject } from '../rehearsal/subjects';
import { TryoutPopup } from '../rehearsal/TryoutPopup';
import { pictures } from '../shell/pictures';
import { stageWords, words } from '../text/words';
import { toast } from '../toasts/toast';
import { beastPortrait } from './beastPictures';
import type { BeastRow } from './BeastRow';
import { roadLines } from './traitWords';

function beastAudition(subject: Subject, draft: Draft, choose: (draft: Draft) => void): Audition {
  const { game } = GlobalThis;
  const current = roadBeastOf(game, draft.beast);
  const ranked = roadBeasts(game)
    .slice()
    .sort((a, b) => Number(b === current) - Number(a === current) || plainWorth(b) - plainWorth(a) || a.uid - b.uid);
  return {
    draft,
    choose,
    holder: {
      name: words(current ? `beast.${current.species}.name` : 'feature.road_beast.name'),
      picture: () => (current ? beastPortrait(current.species) : pictures.ui('emblem_breeding')),
    },
    kinds: ['bench'],
    trials: REHEARSAL.trials,
    tryouts: () =>
      ranked.map((beast) => ({
        draft: { ...draft, beast: beast.uid },
        picture: () => beastPortrait(beast.species),
        name: words(`beast.${beast.species}.name`),
        describe: () => roadLines(beast),
        isCurrent: beast === current,
      })),
    rehearse: (tried) => new Rehearsal(subject.matchup(tried)),
    describe: () => words('road_beast.how'),
    standing: (now) =>
      words('tryout.standing', { row: subject.title(), percent: now ? wholePercent(now.chancePercent) : '…' }),
    gain: gainBetween,
  };
}

/** Why no beast can be chosen. A rematch knows no vows. */
function hindrance({ rematch }: Subject): string | undefined {
  const { game, state } = GlobalThis;
  if (!isOpen(state, 'road_beast')) {
    return words('refusal.feature_closed', { stage: stageWords(FEATURES.road_beast.opensAtStage) });
  }
  if (roadBeasts(game).length === 0) return words('road_beast.none_owned');
  return !rematch && isBeastBarred(state) ? words('road_beast.barred') : undefined;
}

/** Shows the beast of a party on trial in a row, and has a tap on that list the others in `tryoutPopup`. */
export function offerBeasts(
  row: BeastRow,
  tryoutPopup: Prefab,
  subject: Subject,
  draft: Draft,
  choose: (draft: Draft) => void,
): void {
  const { game, state } = GlobalThis;
  const beast = roadBeastOf(game, draft.beast);
  const why = hindrance(subject);
  row.node.active = isOpen(state, 'wilds');
  row.show({
    beast,
    role: words('feature.road_beast.name'),
    note: why ?? (beast ? undefined : words('road_beast.choose')),
    isMarked: beast !== roadBeastOf(game),
  });
  row.onPress(() => {
    if (why) return toast('info', 'beasts.plain', { text: why });
    openPopupAbout(tryoutPopup, TryoutPopup, (popup) => (popup.audition = beastAudition(subject, draft, choose)));
  });
}
