import { RELIC_IDS, type RelicId } from '../../assets/scripts/data/relics';
import { saveWith } from './saves';
import { Sitting } from './Sitting';
import { behindDoor } from './visits';

const flat = (texts: string[]) => texts.map((text) => text.replace(/\n/g, ' '));

function openRelics(cleared: number, offer: RelicId[], held: RelicId[] = []) {
  const storage = saveWith({ cleared }, ({ state }) => Object.assign(state.relics, { offer, held }));
  return behindDoor('relics', storage);
}

it('shows what each of an offer would do, and suggests one', async () => {
  const game = await openRelics(275, ['rain_tablet', 'underworld_loan', 'demon_mirror']);
  game.rehearsed('Offer/Odds');
  expect(game.texts('Offer/Name')).toEqual(['Rain Tablet', 'Underworld IOU', 'Demon Mirror']);
  expect(game.frameName('Card3/Picture')).toBe('demon_mirror');
  expect(game.text('Fight')).toMatch(/^Rehearsed at level \d+, against Boss 28:$/);
  expect([game.text('Card1/Odds'), game.text('Card2/Odds')]).toEqual([expect.stringMatching(/^Win \+/), 'Same odds']);
  expect([game.text('Card2/Income'), game.text('Card2/Price')]).toEqual([
    expect.stringMatching(/^Gold -\d/),
    'Training cost -13%',
  ]);
  expect(game.texts('Offer/Suits')).toEqual(['Suits 0 of the next 9 bosses', 'Suits 2 of the next 9 bosses']);
  expect(['Card1/New', 'Card3/New', 'Card3/Suggested'].map((path) => game.shows(path))).toEqual([true, false, true]);
});

it('takes one at a double tap and the rest at one more, and then says when more come', async () => {
  const game = await openRelics(275, ['cushion', 'passport', 'gold_rope']);
  game.tap('Card1/Take');
  game.host.tap(game.all('Card1/Take')[0]);
  expect([game.state.relics.held, game.text('TakeSuggested/Caption')]).toEqual([
    ['cushion'],
    'Take suggested for all 3',
  ]);
  game.tap('TakeSuggested');
  expect([game.text('HeldTab/Caption'), game.texts('RelicRow/Name').pop()]).toEqual(['Held 4/9', 'Old Cushion']);
  expect(flat(game.texts('RelicPopup/Note'))).toEqual(['Clear Stage 37-1 in this life for three more to pick from.']);
  game.tap('KnownTab');
  expect([game.all('RelicRow').length, game.all('RelicRow/New').length]).toEqual([15, 3]);
  expect(flat(game.texts('RelicPopup/Note'))).toEqual(['3 more come to light after Stage 35-5.']);
});

it('trades the relic that the player turns to, and asks before leaving an offer', async () => {
  const game = await openRelics(800, ['needle', 'furnace', 'cymbals'], RELIC_IDS.slice(0, 9));
  expect(game.text('Replacing')).toBe('In place of Demon Mirror');
  game.tap('Trade/Next');
  game.tap('Card1/Take');
  expect(RELIC_IDS.slice(0, 9).filter((id) => !game.state.relics.held.includes(id))).toEqual(['gold_rope']);
  game.tap('Pass');
  expect(game.state.relics.settled).toBe(1);
  game.tap('QuestionPopup/Yes');
  expect(game.state.relics.settled).toBe(2);
});

it('toasts an offer on entering a region, and relics as they open', async () => {
  const storage = saveWith({ cleared: 271, level: 600 }, ({ state }) => {
    Object.assign(state.road, { stage: 271, reached: 270 });
    state.relics.settled = 3;
  });
  const game = await Sitting.open({ storage });
  game.watchUntil(() => game.state.road.reached > 270);
  expect(game.toasts.join()).toContain('Relics wait to be picked, at the Inn');
  game.watchUntil(() => game.state.road.reached >= 275);
  expect(game.toasts.join()).toContain('New relics may turn up: Fire Cover, Rain Tablet, Five Flags');
});
