import type { RelicId } from '../../../data/relics';
import { unlessOpen, type System } from '../../core';
import { drawOffer, isOfferDue, waitingOffers } from './offers';
import { giveRelicsBack, passOffer, pickRecommended, pickRelic } from './picking';
import { ownRelicSources, relicKnee, relicLifeChanges, sharedRelicSources } from './sources';
import { relicPart, type RelicState } from './state';

type RelicCommand =
  /** `replacing` is the one that is given up, once no more can be held. */
  | { type: 'PickRelic'; relic: RelicId; replacing?: RelicId }
  | { type: 'PassOffer' }
  | { type: 'PickRecommendedRelics' };

declare module '../../core/registry' {
  interface GameState {
    relics: RelicState;
  }
  interface Streams {
    relics: number;
  }
  interface Commands {
    relics: RelicCommand;
  }
  interface Reasons {
    relics: 'no_offer' | 'not_offered' | 'relic_not_held' | 'relics_full' | 'room_for_relic';
  }
  interface Events {
    relics: { type: 'RelicsOffered' } | { type: 'RelicPicked'; relic: RelicId } | { type: 'OfferPassed' };
  }
}

export const relicsSystem: System<'relics', RelicCommand> = {
  parts: { relics: relicPart },
  handlers: {
    PickRelic: (game, { relic, replacing }) => unlessOpen(game.state, 'relics') ?? pickRelic(game, relic, replacing),
    PassOffer: (game) => unlessOpen(game.state, 'relics') ?? passOffer(game),
    PickRecommendedRelics: (game) => unlessOpen(game.state, 'relics') ?? pickRecommended(game),
  },
  streams: { relics: 7 / 8 },
  heroSources: ownRelicSources,
  partySources: sharedRelicSources,
  lifeChanges: relicLifeChanges,
  modifiers: { knee: relicKnee },
  // A clock and not `onWin`, so that an offer comes however it came to be owed: by a win, a rebirth or an older save.
  clock: { dueAt: ({ state }) => (isOfferDue(state) ? state.now : Infinity), step: drawOffer },
  onRebirth: giveRelicsBack,
  attention: { relics: (state) => waitingOffers(state) > 0 },
};
