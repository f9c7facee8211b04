import type { HeroId } from '../../../assets/scripts/data/heroes';
import { advance, createGame, dispatch, rehearse, type Command, type Game } from '../../../assets/scripts/rules';
import { addItem, statsAt } from '../../../assets/scripts/rules/party';
import { possibleSwaps } from '../../../assets/scripts/rules/systems/hint/search';
import { sipsWhenFull } from '../../../assets/scripts/rules/systems/leader';
import { secondParty } from '../../../assets/scripts/rules/systems/realms';
import { rematchHeroes } from '../../../assets/scripts/rules/systems/rematch';
import { wear } from '../items/bag';
import { MINUTE, only, watch } from '../scenario';
import { fighting, nearGoal, PARTY, partyOf, veteran, vowed } from './vowed';

const HEALERS = ['tang_monk', 'gao_cuilan', 'dragon_girl', 'guanyin'];
const WATER = ['chang_e', 'dragon_girl', 'dragon_horse', 'sha_wujing', 'turtle_minister'];
const barred = (heroId: HeroId) => ({ reason: 'barred_by_vow', vow: 'no_doctor', heroId });
const sorted = (heroIds: readonly HeroId[]) => heroIds.slice().sort();

describe('a barred companion', () => {
  it('is replaced at the rebirth, and the others keep their places', () => {
    expect(fighting(vowed('no_doctor', 1, { bench: ['guanyin', 'muzha'] }))).toEqual([
      'bajie',
      'sha_wujing',
      'muzha',
      'nezha',
      'wukong',
    ]);
  });

  it('is refused at every door, in the name of the vow', () => {
    const game = veteran();
    dispatch(game, { type: 'SaveLoadout', index: 0 });
    dispatch(game, { type: 'ChooseVow', vow: 'no_doctor' });
    dispatch(game, { type: 'Rebirth' });
    const party = partyOf(game);
    const outgoing = party.find((id) => id !== 'wukong');
    const doors: Command[] = [
      { type: 'Arrange', party: PARTY },
      { type: 'SwapHero', incoming: 'tang_monk', outgoing },
      { type: 'ApplyLoadout', index: 0 },
      { type: 'SetSecondParty', party: PARTY },
      { type: 'AskHint', found: { incoming: 'tang_monk', outgoing } },
    ];
    expect(doors.map((door) => dispatch(game, door))).toEqual(doors.map(() => barred('tang_monk')));
    expect(partyOf(game)).toEqual(party);
  });

  it('is in no hint, one-tap party or second party, even one that was chosen before', () => {
    const game = vowed('no_doctor');
    game.state.realm.secondParty = ['guanyin', 'woodcutter', 'hunter_liu', 'earth_god', 'wukong'];
    dispatch(game, { type: 'FieldStrongest' });
    const named = [
      ...possibleSwaps(game.state).map(({ incoming }) => incoming),
      ...partyOf(game),
      ...secondParty(game.state),
    ];
    expect(named.filter((id) => HEALERS.includes(id))).toEqual([]);
  });

  it('leaves the lawful to fight twice in a breakthrough, if they are too few', () => {
    const game = vowed('one_element');
    const companions = secondParty(game.state).filter((id) => id !== 'wukong');
    expect(companions.filter((id) => WATER.includes(id))).toHaveLength(4);
    expect(dispatch(game, { type: 'SetSecondParty', party: ['wukong', ...companions] })).toBeUndefined();
  });

  it('keeps his place and sits out if nobody can take it: he neither strikes nor is struck', () => {
    const game = nearGoal(vowed('no_doctor', 1, { bench: [] }), 0, 170);
    expect([partyOf(game), fighting(game)]).toEqual([PARTY, ['bajie', 'sha_wujing', 'nezha', 'wukong']]);
    const places = only('DamageDealt', watch(game, MINUTE)).map(
      ({ from, to }) => (from.side === 'heroes' ? from : to).slot,
    );
    expect(Array.from(new Set(places)).sort()).toEqual([0, 1, 3, 4]);
    expect(dispatch(game, { type: 'Arrange', party: PARTY.slice().reverse() })).toBeUndefined();
  });

  it('joins the bench when he is recruited, and sits out of a rehearsal', () => {
    const game = vowed('no_doctor', 1, { bench: ['erlang'] });
    addItem(game, { item: 'recruit_token', count: 50 });
    for (let batch = 0; batch < 5; batch++) dispatch(game, { type: 'Recruit', draws: 10 });
    expect(fighting(game)).toHaveLength(5);
    const { heroes } = rehearse(game, { stage: 200, level: 210, party: ['guanyin', 'wukong'], trials: 3 });
    expect(heroes.map(({ damagePercent }) => damagePercent)).toEqual([0, 100]);
  });

  it('fights in a rematch all the same', () => {
    const game = vowed('plain_folk', 2);
    const attacks = (each: Game) => rematchHeroes(each, 5, { party: PARTY }).map(({ attack }) => attack);
    expect(attacks(game)).toEqual(attacks(veteran()));
    expect(dispatch(game, { type: 'FightRematch', chapter: 5, party: PARTY })).toBeUndefined();
  });
});

it('fields only commons beside the leader', () => {
  const commons = ['hunter_liu', 'earth_god', 'woodcutter', 'gao_cuilan', 'monkey_marshal', 'turtle_minister'];
  expect(fighting(vowed('plain_folk', 2)).filter((id) => !commons.includes(id))).toEqual(['wukong']);
});

it('lets the companions in the first places fight, when only so many may', () => {
  const game = vowed('lone_road');
  expect(fighting(game)).toEqual(['bajie', 'sha_wujing', 'wukong']);
  dispatch(game, { type: 'Arrange', party: ['wukong', 'bajie', 'nezha', 'sha_wujing', 'tang_monk'] });
  expect(fighting(game)).toEqual(['wukong', 'bajie', 'nezha']);
});

it('sits out the later of two who are alike, and the one-tap party finds five who are not', () => {
  const game = vowed('motley');
  dispatch(game, { type: 'Arrange', party: ['erlang', 'bajie', 'tang_monk', 'nezha', 'wukong'] });
  expect(fighting(game)).toEqual(['bajie', 'nezha', 'wukong']);
  dispatch(game, { type: 'FieldStrongest' });
  expect(
    game.heroes
      .filter(({ maxHp }) => maxHp > 0)
      .map(({ element }) => element)
      .sort(),
  ).toEqual(['earth', 'fire', 'metal', 'water', 'wood']);
});

it('never raises a leader who sits out, though the party falls round him', () => {
  const game = nearGoal(vowed('dismissal'), 0, 1);
  dispatch(game, { type: 'Arrange', party: ['bajie', 'sha_wujing', 'guanyin', 'nezha', 'wukong'] });
  const events = watch(game, MINUTE);
  expect(sorted(fighting(game))).toEqual(['bajie', 'guanyin', 'nezha', 'sha_wujing']);
  expect([
    only('FighterRose', events).filter(({ who }) => who.slot === 4),
    only('BattleLost', events)[0].cause,
  ]).toEqual([[], 'wiped_out']);
});

it.each([
  [1, [4]],
  [2, []],
])('lets only these places cast under tier %i of silence', (tier, places) => {
  const game = vowed('silence', tier, { level: 1 });
  const casts = only('SkillCast', watch(game, MINUTE));
  expect(Array.from(new Set(casts.filter(({ by }) => by.side === 'heroes').map(({ by }) => by.slot)))).toEqual(places);
});

it('gives nothing for gear, which stays on', () => {
  const game = vowed('empty_hands');
  const { attack } = game.heroes[4];
  wear(game, 'tiger_fork');
  expect(game.heroes[4].attack).toBe(attack);
  dispatch(game, { type: 'GiveUpVow' });
  expect(game.heroes[4].attack).toBeGreaterThan(attack);
});

it('corks the gourd, and doubles the blows of the road', () => {
  const game = vowed('sober');

  expect([sipsWhenFull(game), game.enemies[0].attack]).toEqual([0, 30]);
  dispatch(game, { type: 'GiveUpVow' });
  expect([sipsWhenFull(game) > 0, game.enemies[0].attack]).toEqual([true, 15]);
});

it('halves the speed of every strike', () => {
  expect(vowed('fine_words').heroes.map(({ attackSpeed }) => attackSpeed * 2)).toEqual(
    veteran().heroes.map(({ attackSpeed }) => attackSpeed),
  );
});

it('counts no level past the knee, whether bought by hand or by auto-train, until the vow is gone', () => {
  const game = createGame(nearGoal(vowed('enough', 3, { rank: 1 }), 776, 42).state);
  const atKnee = game.heroes.map(({ attack }) => attack);
  dispatch(game, { type: 'SetAutoTrain', on: true });
  advance(game, 5 * MINUTE);
  expect(game.state.party[2].level).toBeGreaterThan(42);
  expect(game.heroes[2].attack).toBeLessThan(atKnee[2] * 1.15);
  dispatch(game, { type: 'GiveUpVow' });
  expect(game.heroes[2].attack).toBeGreaterThanOrEqual(statsAt('tang_monk', game.state.party[2].level).attack);
});
