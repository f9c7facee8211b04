import { HOUR_MS } from '../../assets/scripts/data/tuning';
import { rehearse } from '../../assets/scripts/rules';
import { addBeast } from '../../assets/scripts/rules/systems/wilds';
import { build, give } from '../rules/base/bases';
import { saveWith } from './saves';
import { behindDoor } from './visits';

const TRIALS_MS = 1100;

function keeper(readyAt?: number) {
  return saveWith({ cleared: 169, stage: 169 }, (game) => {
    game.state.road.holding = true;
    // The least level that can win hangs on the tables, and only near it does a beast make a difference.
    let level = 10;
    while (rehearse(game, { stage: 170, level, trials: 1 }).wins === 0) level += 10;
    for (const hero of game.state.party) hero.level = level;
    build(game, 'shelter', 6, 0);
    build(game, 'hut', 9, 1);
    give(game, { wood: 150, stone: 250, spirit_herb: 80 });
    const dragon = addBeast(game, 'blaze_dragon', 1, ['keen_nose', 'loyal']);
    const turtle = addBeast(game, 'ferry_turtle', 1, ['scratcher', 'diligent']);
    addBeast(game, 'peach_hare', 1, ['clingy', 'forager']);
    if (readyAt !== undefined) game.state.breeding.nests.push({ parents: [dragon, turtle], readyAt });
  });
}

async function behind(door: string, storage: Map<string, string>) {
  const game = await behindDoor(door, storage);
  game.watch(500);
  return game;
}

it('offers a pair with its odds, changes them with a parent, and fills one nest however often it is tapped', async () => {
  const game = await behind('breeding', keeper());
  const odds = () => game.texts('ChanceRow/Name').map((name, row) => `${name} ${game.texts('ChanceRow/Percent')[row]}`);
  expect(odds()).toEqual(
    expect.arrayContaining(['Dragon Turtle 30%', 'Bell Breaker 25%', 'Loyal 51.1%', 'Each of 19 others 1.1%']),
  );
  game.tap('SecondParent');
  expect(game.text('TryoutRow/Detail').replace(/\s/g, ' ')).toContain('Dragon Turtle 30%, Bell Breaker 25%');
  game.tap('TryoutRow', 1);
  expect(odds().slice(0, 2)).toEqual(['Blaze Dragon 50%', 'Peach Hare 50%']);
  game.tap('Actions/Pair');
  game.tap('Actions/Pair');
  expect(game.state.breeding.nests).toMatchObject([{ parents: [{ uid: 1 }, { uid: 3 }] }]);
  expect(game.state.breeding.nests[0].readyAt - game.state.now).toBeGreaterThan(5.9 * HOUR_MS);
  expect(game.text('NestRow/Time')).toBe('6h to go');
});

it('shows the young one that is fetched, with its traits', async () => {
  const game = await behind('breeding', keeper(0));
  game.tap('NestRow/Take');
  expect(game.state.wilds.beasts[3]).toMatchObject({ species: 'ferry_turtle', traits: ['loyal', 'scratcher'] });
  expect(game.text('YoungPopup/Name')).toBe('Ferry Turtle');
  expect(game.text('YoungPopup/Traits')).toMatch(/^Loyal: .*15%[^]*Scratcher: [^]*45/);
});

it('tries a beast in rehearsal without taking it, fields it, and changes it on the Party tab', async () => {
  const game = await behind('rehearsal', keeper());
  game.scrollToEnd('RehearsalPopup');
  game.tap('RehearsalPopup/RoadBeastRow');
  game.watch(TRIALS_MS);
  expect(game.texts('TryoutRow/Name')).toEqual(['Blaze Dragon', 'Peach Hare', 'Ferry Turtle']);
  expect(game.texts('TryoutRow/Gain')[0]).toMatch(/^[+-]\d/);
  game.tap('TryoutRow', 1);
  expect([game.text('RehearsalPopup/RoadBeastRow/Traits'), game.state.roadBeast]).toEqual(['Clingy, Forager', null]);
  game.tap('Actions/Main');
  expect(game.state.roadBeast).toBe(3);

  game.press('ESCAPE');
  game.tap('PartyTab');
  game.tap('PartyPanel/RoadBeastRow');
  game.tap('TryoutRow', 1);
  expect([game.state.roadBeast, game.text('PartyPanel/RoadBeastRow/Holder')]).toEqual([1, 'Road beast: Blaze Dragon']);
});
