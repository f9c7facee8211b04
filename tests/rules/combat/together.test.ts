// How heroes work together: rows, statuses that add up, chains, cues, pairings and stars.
import { give, hit, shield } from '../../../assets/scripts/data/actions';
import { HEROES, type HeroId } from '../../../assets/scripts/data/heroes';
import { PAIRING_IDS, PAIRINGS, partnersIn } from '../../../assets/scripts/data/pairings';
import { advance, dispatch, stateHash } from '../../../assets/scripts/rules';
import { FairDice } from '../../../assets/scripts/rules/core';
import { refit } from '../../../assets/scripts/rules/party';
import { gameAt, loadedDice, only, reloaded, watch } from '../scenario';
import { caster, ring } from './ring';

describe('rows', () => {
  it('have three blows in four fall on the two in front', () => {
    const struck = Array.from({ length: 24 }, (_, face) =>
      ring([], [{}, {}, {}, {}, {}], 2000, loadedDice((face + 0.5) / 24)).heroHps.findIndex((hp) => hp < 1000),
    );
    expect([0, 1, 2, 3, 4].map((place) => struck.filter((each) => each === place).length)).toEqual([9, 9, 2, 2, 2]);
  });

  it('reward a guardian in front, and a striker and a healer behind', () => {
    const game = gameAt({ party: { bajie: 1, earth_god: 1, hunter_liu: 1, wukong: 1, tang_monk: 1 } });
    const figures = (id: HeroId) => game.heroes[game.state.party.findIndex((hero) => hero.id === id)];
    const read = () => [figures('bajie').defence, figures('wukong').attack, figures('tang_monk').skill.cooldownMs];
    expect(read()).toEqual([125, 28, 7143]);
    dispatch(game, { type: 'Arrange', party: ['tang_monk', 'wukong', 'hunter_liu', 'earth_god', 'bajie'] });
    expect(read()).toEqual([45, 20, 10_000]);
  });
});

describe('a status', () => {
  const exposes = give('foe', 'exposed', 20, 5000);

  it('adds up from two givers, and not from one', () => {
    expect(ring([], [caster([exposes]), caster([exposes])], 1000).dealt).toEqual([1400, 1400]);
    expect(ring([], [caster([exposes, exposes])], 1000).dealt).toEqual([1200]);
  });

  it('is given in doses up to their limit, and its wounds are credited to its giver', () => {
    const dose = give('foe', 'poison', 10, 5000, 3);
    const { events, fight } = ring([], [{}, caster([dose, dose, dose, dose])], 2000);
    expect(only('Poisoned', events)).toMatchObject([{ at: 2000, amount: 300 }]);
    expect(fight.heroes.map(({ dealt }) => dealt)).toEqual([2000, 2300]);
  });

  it('is used up by a burst, whoever gave it', () => {
    const poisoner = caster([give('foe', 'poison', 10, 5000)]);
    const { events, dealt } = ring(
      [],
      [poisoner, poisoner, caster([{ kind: 'burst', target: 'foe', status: 'poison', times: 6 }])],
      2000,
    );
    expect([dealt[0], only('Poisoned', events)]).toEqual([1200, []]);
  });
});

it('lets passives set one another off, three deep and no further', () => {
  const { events } = ring(['thorns'], [{ effects: [{ on: 'hit_taken', do: [hit('foe', 10)] }] }], 1000);
  expect(only('DamageDealt', events).map(({ amount }) => amount)).toEqual([1000, 80, 100, 80]);
});

describe('a hero who casts after an ally', () => {
  const pair = () => gameAt({ stage: 30, party: { wukong: 1, hunter_liu: 1 }, bench: ['bajie'], sheltered: true });
  const casts = (game, spanMs: number) => only('SkillCast', watch(game, spanMs)).map(({ at, by }) => [at, by.slot]);
  const follow = (game, heroId: HeroId, follows: HeroId) =>
    dispatch(game, { type: 'SetStrategy', heroId, strategy: 'after_ally', follows });

  it('waits for that ally each time, though he is ready sooner', () => {
    const game = pair();
    follow(game, 'wukong', 'hunter_liu');
    expect(casts(game, 16_000)).toEqual([
      [500, 1],
      [500, 0],
      [15_500, 1],
      [15_500, 0],
    ]);
  });

  it('casts when ready if the ally is on the bench, or waits for him in turn', () => {
    const [benched, circle] = [pair(), pair()];
    follow(benched, 'wukong', 'bajie');
    follow(circle, 'wukong', 'hunter_liu');
    follow(circle, 'hunter_liu', 'wukong');
    for (const game of [benched, circle])
      expect(casts(game, 9000)).toEqual([
        [500, 0],
        [500, 1],
        [8500, 0],
      ]);
  });
});

describe('a pairing', () => {
  const fires = (id: (typeof PAIRING_IDS)[number], partner: HeroId[]) => {
    const own = { ...caster([...HEROES[id].skill]), effects: [PAIRINGS[id]], attack: 10, maxHp: 50 };
    const others = partner.map((other) => ({ ...caster([...HEROES[other].skill]), attack: 10, maxHp: 50 }));
    return only('PairingFired', ring([], [...others, own], 8000).events).length > 0;
  };

  it.each(PAIRING_IDS)('of %s is set off by each partner on the card', (id) => {
    expect(partnersIn(id).length).toBeGreaterThan(0);
    expect(partnersIn(id).filter((partner) => !fires(id, [partner]))).toEqual([]);
  });

  it('needs a partner, but for the one who raises the shields himself', () => {
    expect(PAIRING_IDS.filter((id) => fires(id, []))).toEqual(['sha_wujing']);
  });

  it("has Sha Wujing strike back when anyone's shield breaks", () => {
    const sha = { effects: [PAIRINGS.sha_wujing], attackSpeed: 0.1 };
    expect(ring([], [sha, { ...caster([shield('self', 1)]), attackSpeed: 0.1 }], 2000).dealt).toEqual([2000]);
  });
});

it('adds one thing to a skill at three stars, and another at five', () => {
  const game = gameAt({ party: { wukong: 1, woodcutter: 1 } });
  const kindsAfter = (repeats: number) => {
    game.state.recruit.repeats.woodcutter = repeats;
    refit(game);
    return game.heroes[1].skill.do.map(({ kind }) => kind).join();
  };
  expect([2, 3, 6, 7].map(kindsAfter)).toEqual(['damage', 'damage,status', 'damage,status', 'damage,status,damage']);
});

it.each(Array.from({ length: 13 }, (_, index) => 50 + index * 60))(
  'fights the boss of stage %d the same, however its time is cut and saved',
  (stage) => {
    const level = Math.round(stage * 1.24) + 8;
    const start = () => {
      const party = { bajie: level, sha_wujing: level, hunter_liu: level, wukong: level, rooster_star: level };
      const game = gameAt({ stage, party, holding: true });
      dispatch(game, { type: 'SetStrategy', heroId: 'bajie', strategy: 'wind_up' });
      dispatch(game, { type: 'SetStrategy', heroId: 'wukong', strategy: 'after_ally', follows: 'hunter_liu' });
      return game;
    };
    const whole = start();
    advance(whole, 30_000);
    const dice = new FairDice(stage);
    let cut = start();
    while (cut.state.now < 30_000) {
      advance(cut, Math.min(500 * Math.ceil(dice.roll() * 4), 30_000 - cut.state.now));
      cut = reloaded(cut);
    }
    expect(stateHash(cut.state)).toBe(stateHash(whole.state));
  },
);
