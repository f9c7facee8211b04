import { HOUR_MS } from '../../assets/scripts/data/tuning';
import { onAuto, plainAttacks, playOut } from '../rules/duel/fights';
import { battleWith } from './duelling';
import { clock } from './Sitting';
import { openKept } from './visits';

it('fights a battle by taps, finishes it on auto, and shows what it paid', async () => {
  const sitting = await battleWith('wolf_pair', 1, ({ state }) => (state.duel.party[0].exp = 40));
  const awaitTurnOf = (name: string) => sitting.watchUntil(() => sitting.text('Prompt') === `${name}'s turn`, 5000);
  expect(['Face1', 'Face2', 'Face4'].map((face) => sitting.frameName(face))).toEqual([
    'portrait_wukong',
    'portrait_hill_wolf',
    'portrait_sha_wujing',
  ]);

  sitting.tap('Orders/Skills');
  expect(sitting.text('heavy_staff/Effect')).toBe('One foe: 180% attack');
  expect(sitting.text('fiery_eyes/Cost')).toBe('At Lv 5');
  sitting.tap('heavy_staff');
  expect(sitting.texts('Targets/Forecast')).toEqual(['Takes about 28', 'Takes about 28']);
  sitting.tap('Fighter4/Touch');
  sitting.watch(500);
  expect(sitting.text('Log')).toBe('Sun Wukong uses Heavy Staff.');
  expect([sitting.text('Fighter4/Figures'), sitting.text('Cards/wukong/Mp/Figures')]).toEqual(['27', 'MP 24/30']);

  awaitTurnOf('Sha Wujing');
  sitting.tap('Orders/Items');
  expect(sitting.text('herb_poultice/Cost')).toBe('×2');
  sitting.press('ESCAPE');
  expect(sitting.shows('Sheet')).toBe(false);
  sitting.tap('Defend');
  expect(sitting.text('Log')).toBe('Sha Wujing braces.\nGuarding: takes 35% of damage');
  sitting.watch(500);
  expect(sitting.shows('Fighter2/guard')).toBe(true);

  sitting.tap('Orders/Speed');
  sitting.tap('Orders/Auto');
  sitting.watchUntil(() => sitting.shows('Result'), 10_000);
  expect(sitting.text('Result/Title')).toBe('Victory');
  expect(sitting.texts('Result/News')).toEqual(['Level up! HP +15, attack +3', '+26 EXP', '+26 EXP']);
  expect(sitting.text('Gold/Caption')).toMatch(/^6,\d{3} gold$/);
  expect(sitting.texts('Result/Figures')).toEqual(['EXP 16/80', 'EXP 26/50', 'EXP 26/50']);
});

it("opens each fighter's skills at the top, however far the last one's were scrolled", async () => {
  const sitting = await battleWith('tiger_immortal', 20);
  const rowY = (move: string) => sitting.all(move)[0].worldPosition.y;
  sitting.tap('Orders/Skills');
  sitting.watch(100);
  const top = rowY('heavy_staff');
  sitting.scrollToEnd('Sheet');
  expect(rowY('heavy_staff')).toBeGreaterThan(top + 200);
  sitting.tap('sleep_bugs');
  sitting.tap('Orders/Skills');
  sitting.watch(100);
  expect(rowY('river_water')).toBe(top);
});

it('plays on after an absence that takes longer to catch up with than a turn lasts', async () => {
  const sitting = await battleWith('wolf_pair', 1);
  sitting.tap('Defend');
  clock.now += 3 * HOUR_MS;
  // Each look at the clock uses up a frame's budget, as on a slow phone.
  jest.spyOn(Date, 'now').mockImplementation(() => (clock.now += 25));
  sitting.watch(8000);
  expect(sitting.state.awayReport).not.toBeNull();
  expect(sitting.text('Prompt')).toBe("Sha Wujing's turn");
});

it('resumes among the doubles, shows which casts no shadow, unmasks her, and waits while the player is on the road', async () => {
  const sitting = await battleWith('lady_white_bone', 10, onAuto);
  const shadowless = [3, 4, 5].filter((slot) => !sitting.shows(`Fighter${slot}/Shadow`));
  expect(shadowless).toEqual([sitting.state.duel.battle.guise]);
  expect(sitting.text('Log')).toMatch(/has been waiting\.$/);
  expect(sitting.text('Warning/Words')).toContain('casts no shadow');
  expect(sitting.frameName('Fighter3/Picture')).toBe('lunch_maiden');

  sitting.tap('Attack');
  sitting.tap(`Target${shadowless[0] - 2}`);
  sitting.watch(250);
  expect([sitting.frameName('Fighter3/Picture'), sitting.shows('Fighter4')]).toEqual(['lady_white_bone', false]);
  expect(sitting.text('Notice/Words')).toBe("Lady White Bone's next move: Attack");

  const { battle } = structuredClone(sitting.state.duel);
  await sitting.travel('TurnOrder/Leave');
  sitting.watch(5000);
  expect([sitting.sceneName, sitting.state.duel.battle]).toEqual(['Main', battle]);
});

it('resumes on a defeat, gives advice, and goes back to the story and its menu', async () => {
  const sitting = await battleWith('black_bear', 1, (game) => playOut(game, plainAttacks));
  expect(sitting.text('Result/Advice')).toBe(
    'When he breathes in, all defend. When he pants, hit hard. Best at level 5.',
  );
  await sitting.travel('Result/Continue');
  expect([sitting.sceneName, sitting.state.duel.battle]).toEqual(['Story', null]);

  sitting.tap('Skip');
  sitting.state.duel.party[1].wounds = 100;
  sitting.state.duel.wardrobe = [{ piece: 'grave_spade', wearer: 2 }];
  sitting.tap('Party');
  sitting.tap('PartyTab');
  expect(sitting.text('PartyPage/bajie/Hp/Figures')).toBe('HP 25/125');
  expect([sitting.text('sha_wujing/Attack'), sitting.text('sha_wujing/Bonus')]).toEqual([
    'Attack 17',
    'Gear 0/10%, stars 0/5%: HP +0, attack +0',
  ]);
  sitting.tap('ItemsTab');
  sitting.tap('RemediesPage/bajie');
  sitting.tap('herb_poultice');
  expect([sitting.text('RemediesPage/bajie/Hp/Figures'), sitting.text('herb_poultice/Cost')]).toEqual([
    'HP 105/125',
    '×1',
  ]);
  sitting.tap('SkillsTab');
  sitting.tap('SkillsPage/sha_wujing');
  expect(sitting.text('quicksand/Cost')).toBe('At Lv 4');
  sitting.tap('river_water');
  expect(sitting.text('SkillsPage/bajie/Hp/Figures')).toBe('HP 125/125');
});

it('lets a released save in mid-story buy, wear, take off and sell, and shows each change first', async () => {
  const sitting = await openKept('format-2-dialogue');
  sitting.watch(1000);
  const { state } = sitting;
  Object.assign(state.story, { mode: 'shop', place: 'gao_village', talks: [], line: 0 });
  Object.assign(state, { gold: 1e9, autoTrain: false });
  await sitting.travel('StoryTab', 'StoryPanel/Enter');

  sitting.tap('BuyArmsTab');
  sitting.tap('ArmsPage/bajie');
  expect([sitting.text('Cards/bajie/Hp/Figures'), ...sitting.texts('farm_rake/Figures')]).toEqual([
    'HP 125/125',
    '125→143',
    '24',
    '15→14',
    '10',
    '7',
  ]);
  sitting.tap('farm_rake/Act');
  expect([sitting.text('Cards/bajie/Hp/Figures'), sitting.text('farm_rake/Act/Caption')]).toEqual([
    'HP 143/143',
    'Take off',
  ]);
  sitting.tap('farm_rake/Act');
  expect(state.duel.wardrobe).toEqual([{ piece: 'farm_rake', wearer: null }]);
  sitting.tap('SellTab');
  sitting.tap('farm_rake/Sell');
  expect([state.duel.wardrobe, sitting.shows('farm_rake')]).toEqual([[], false]);
});
