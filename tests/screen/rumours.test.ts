import type { Game } from '../../assets/scripts/rules';
import { countOf } from '../../assets/scripts/rules/party';
import { build, give } from '../rules/base/bases';
import { goOut, meetOverlord } from '../rules/wilds/outings';
import { atBase, press } from './homestead';
import { saveWith } from './saves';
import { inWilds } from './visits';

const setOut = (prepare: (game: Game) => void) => inWilds(saveWith({ cleared: 185, level: 70 }, prepare));

it('counts down to a faint, and leads back to the haul that was dropped', async () => {
  const sitting = await setOut((game) => goOut(game, { at: { x: 19, y: 38 } }));
  const { state } = sitting;
  sitting.tapTile({ x: 20, y: 37 });
  sitting.watchUntil(() => countOf(state, 'wood') > 0, 6000);
  state.wilds.belly = 0;
  state.wilds.trip.hero.hp = 6;
  sitting.watchUntil(() => /^Starving: you faint in \ds/.test(sitting.text('LandHud/Goal')), 500);
  sitting.watchUntil(() => sitting.shows('Standing/Bundle'), 8000);
  sitting.watch(200);
  expect([sitting.text('LandHud/Goal'), countOf(state, 'wood')]).toEqual(['Your bundle lies 4 steps north-east', 0]);

  sitting.tapTile({ x: 19, y: 38 });
  sitting.watchUntil(() => !sitting.shows('Standing/Bundle'), 4000);
  expect(countOf(state, 'wood')).toBe(2);
});

it("tells of an overlord and a rare beast in the Map's rumours, and lures the beast by a tap", async () => {
  const sitting = await setOut((game) => {
    goOut(game, { at: { x: 25, y: 38 }, items: { millet: 10 } });
    game.state.wilds.conquered = ['meadow'];
  });
  press(sitting, 'Menu/Lands', 'LandsPopup/Rumours');
  expect(sitting.texts('Offers/Name')).toEqual(['Harvest Emperor', 'Brocade Pheasant']);
  expect(sitting.text('brocade_pheasant/Detail')).toMatch(/millet/);
  press(sitting, 'ChoicePopup/Close', 'LandsPopup/Close');

  sitting.tapTile({ x: 27, y: 37 });
  sitting.watchUntil(() => sitting.allText.includes('There it is!'), 5000);
  expect(countOf(sitting.state, 'millet')).toBe(0);
});

it("marks Lord Steel's charge on the ground, and not on the wall behind it", async () => {
  const sitting = await setOut((game) => {
    game.state.road.highestStage = 541;
    meetOverlord(game, 'volcano', []);
  });
  const { now, wilds } = sitting.state;
  const charge = { caster: 0, move: 'stampede', strike: 0, from: { x: 8, y: 7 }, foeAt: { x: 7, y: 6 } } as const;
  wilds.trip.hazards = [{ ...charge, landsAt: now + 500 }];
  sitting.watch(50);
  const map = sitting.all('Map')[0].getComponent('MapView');
  const isMarked = (x: number, y: number) => {
    const point = map.pointOf({ x, y });
    return sitting.all('Warning0').some(({ worldPosition: at }) => Math.hypot(at.x - point.x, at.y - point.y) < 1);
  };
  expect([isMarked(5, 4), isMarked(3, 2), isMarked(2, 1)]).toEqual([true, true, false]);
});

it('studies Caravans on the second page of research', async () => {
  const sitting = await atBase((game) => {
    game.state.road.highestStage = 225;
    build(game, 'shelter', 6, 0, 3);
    build(game, 'workbench', 8, 6, 3);
    give(game, { wood: 2000, iron: 1000, golden_sheaf: 1 });
  });
  press(sitting, 'ResearchTab', 'LateTab', 'Late/drilling');
  expect(sitting.text('Chosen/Status')).toBe('Opens after Stage 32-5');
  press(sitting, 'Late/caravans');
  expect([sitting.text('Chosen/Count'), sitting.text('Chosen/Needed')]).toEqual(['2,000', '/ 2,000']);
  press(sitting, 'Chosen/Act');
  expect(sitting.state.base.techs).toEqual(['caravans']);
});
