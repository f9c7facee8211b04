import { advance, catchUp, dispatch, type Game } from '../../../assets/scripts/rules';
import { addItem, countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { buildingOf } from '../../../assets/scripts/rules/systems/base/site';
import { addBeast } from '../../../assets/scripts/rules/systems/wilds/team';
import { gameAt, HOUR, MINUTE, reloaded } from '../scenario';
import { build, clearing, give, hire, makeBusyBase, must } from './bases';

function homestead() {
  const game = clearing();
  build(game, 'shelter', 6, 0);
  return game;
}

const trayAt = (game: Game, uid: number) => buildingOf(game.state.base, uid)?.tray;

describe('a worker', () => {
  it('walks to its post, and makes a batch in the time that its aptitude gives', () => {
    const game = homestead();
    const yard = build(game, 'lumber_yard', 9, 1);
    const mantis = hire(game, 'axe_mantis', yard);
    expect(mantis).toMatchObject({ chore: 'to_post', to: { x: 10, y: 3 }, endsAt: 2400 });
    advance(game, 2400 + 2 * MINUTE - 1);
    expect(trayAt(game, yard)).toBe(0);
    advance(game, 1);
    must(game, { type: 'CollectTray', building: yard });
    expect(countOf(game.state, 'wood')).toBe(10);
  });

  it('stops at a full tray, and starts again as soon as it is collected', () => {
    const game = homestead();
    const yard = build(game, 'lumber_yard', 9, 1);
    const mantis = hire(game, 'axe_mantis', yard);
    advance(game, 30 * MINUTE);
    expect([mantis.chore, trayAt(game, yard)]).toEqual(['tray_full', 12]);
    must(game, { type: 'CollectAllTrays' });
    expect(mantis.chore).toBe('working');
  });

  it('goes hungry for want of a trough, then of food, and eats once it has both', () => {
    const game = homestead();
    const ram = hire(game, 'cloud_ram', build(game, 'lumber_yard', 9, 1));
    advance(game, 46 * MINUTE);
    expect(ram.chore).toBe('no_trough');
    build(game, 'trough', 4, 2);
    expect(ram.chore).toBe('no_food');
    give(game, { millet: 5 });
    advance(game, 6 * MINUTE);
    expect([ram.chore, countOf(game.state, 'millet')]).toEqual(['working', 3]);
  });

  it.each([
    ['sleeping_rough', 20],
    ['sleeping', 10],
  ])('tires after 50 minutes, and is %s for %i', (chore, minutes) => {
    const game = homestead();
    if (chore === 'sleeping') build(game, 'hut', 2, 1);
    const hare = hire(game, 'peach_hare', build(game, 'field', 9, 1));
    advance(game, 25 * MINUTE);
    must(game, { type: 'CollectAllTrays' });
    advance(game, 26 * MINUTE);
    expect([hare.chore, hare.endsAt - hare.startedAt]).toEqual([chore, minutes * MINUTE]);
  });

  it('fetches its inputs from the warehouse, but leaves millet for the trough', () => {
    const game = homestead();
    game.state.base.techs = ['brewing'];
    const winery = build(game, 'winery', 9, 1);
    give(game, { millet: 37 });
    const monkey = hire(game, 'gourd_monkey', winery);
    expect(monkey).toMatchObject({ chore: 'carrying', load: { batches: 2 } });
    advance(game, 20 * MINUTE);
    expect([monkey.chore, trayAt(game, winery), countOf(game.state, 'millet')]).toEqual(['no_inputs', 2, 25]);
  });

  it('hauls trays to the warehouse until the storage is full', () => {
    const game = homestead();
    hire(game, 'axe_mantis', build(game, 'lumber_yard', 9, 1));
    const yak = hire(game, 'frost_yak', build(game, 'storage', 2, 1));
    give(game, { wood: 190 });
    advance(game, 16 * MINUTE + 50_000);
    expect([yak.chore, countOf(game.state, 'wood')]).toEqual(['store_full', 200]);
  });

  it('leaves the team for a post, and is refused one that it has no aptitude for', () => {
    const game = homestead();
    const field = build(game, 'field', 9, 1);
    const [hare, mole] = [addBeast(game, 'peach_hare', 1).uid, addBeast(game, 'iron_mole', 1).uid];
    game.state.wilds.team = [hare];
    expect(dispatch(game, { type: 'AssignWorker', building: field, beast: mole })).toEqual({ reason: 'no_aptitude' });
    must(game, { type: 'AssignWorker', building: field, beast: hare });
    expect(game.state.wilds.team).toEqual([]);
  });
});

it('gives each post the ablest spare beast, when asked to choose by aptitude', () => {
  const game = homestead();
  const [yard, field] = [build(game, 'lumber_yard', 9, 1), build(game, 'field', 2, 1)];
  const [, mantis, , hare, imp] = (['cloud_ram', 'axe_mantis', 'rake_boar', 'peach_hare', 'ginseng_imp'] as const).map(
    (species) => addBeast(game, species, 1).uid,
  );
  game.state.wilds.team = [imp];
  must(game, { type: 'AssignByAptitude' });
  expect(game.state.base.workers.map(({ beast, post }) => [beast, post])).toEqual([
    [hare, field],
    [mantis, yard],
  ]);
});

it('makes cores that are refined as any other, with no step at the base', () => {
  const game = homestead();
  game.state.realm.rank = 1;
  give(game, { blank_core: 60, core_tang_frontier: 1 });
  must(game, { type: 'RefineCores' });
  expect([countOf(game.state, 'core_tang_frontier'), countOf(game.state, 'blank_core')]).toEqual([0, 59]);
});

describe('a busy base', () => {
  const starve = (game: Game) => {
    for (const { uid, job } of game.state.base.buildings) {
      if (job === 'millet') must(game, { type: 'SetJob', building: uid, job: 'spirit_herb' });
    }
  };
  const cram = (game: Game) => {
    for (const item of ['wood', 'stone', 'iron', 'millet'] as const) addItem(game, { item, count: 4600 });
  };

  it.each([
    ['runs well', () => {}, 'working'],
    ['runs out of food', starve, 'no_food'],
    ['fills its storage', cram, 'store_full'],
  ])('that %s does the same away as when watched in pieces, with saves between', (_, upset, chore) => {
    const away = makeBusyBase(gameAt({ stage: 90 }));
    upset(away);
    let watched = reloaded(away);
    const seen = new Set<string>();
    for (let piece = 0; piece < 16; piece++) {
      watched = reloaded(watched);
      advance(watched, 15 * MINUTE + (piece % 2 === 0 ? 777 : -777));
      for (const worker of watched.state.base.workers) seen.add(worker.chore);
    }
    catchUp(away, 4 * HOUR);

    expect(seen).toContain(chore);
    expect({ ...away.state.base, news: null }).toEqual({ ...watched.state.base, news: null });
    expect(away.state.items).toEqual(watched.state.items);
  });

  it('makes cores all through a day untended, and reports them', () => {
    const game = makeBusyBase(clearing());
    catchUp(game, 24 * HOUR);
    const { made, raidsBeaten, raidsLost } = game.state.base.news;
    expect(made.blank_core).toBeGreaterThanOrEqual(55);
    expect(made.blank_core).toBeLessThanOrEqual(70);
    expect([raidsBeaten, raidsLost]).toEqual([24, 0]);
  });
});
