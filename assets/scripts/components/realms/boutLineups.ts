import { companionsShort, firstParty, secondParty } from '../../rules/systems/realms';
import { ROAD_LINEUP, type Lineup } from '../lineup/lineups';

/** The party of the road, weighed against the breakthrough. */
const FIRST: Lineup = {
  ...ROAD_LINEUP,
  heroIds: firstParty,
  fixture: ({ realm }) => ({ bout: { kind: 'breakthrough', index: realm.rank + 1 } }),
};

const SECOND: Lineup = {
  heroIds: secondParty,
  candidates(state) {
    const taken = companionsShort(state) > 0 ? [] : firstParty(state);
    return ROAD_LINEUP.candidates(state).filter((id) => !taken.includes(id));
  },
  command: (party) => ({ type: 'SetSecondParty', party }),
  fixture: ({ realm }) => ({ bout: { kind: 'second_fight', index: realm.rank + 1 } }),
};

/** In the order of the fights. */
export const BOUT_LINEUPS = [FIRST, SECOND];
