import { dispatch, stateHash } from '../../../assets/scripts/rules';
import {
  previewBoon,
  previewCommand,
  previewTalent,
  previewTraining,
  previewWare,
} from '../../../assets/scripts/rules/engine/preview';
import { refit } from '../../../assets/scripts/rules/party/refit';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { gameAt } from '../scenario';

const lateGame = () => gameAt({ stage: 160, party: { wukong: 100, tang_monk: 100 } });

it('says that a fifth level of +25% attack adds an eighth, with no merit in hand, and buys nothing', () => {
  const game = lateGame();
  Object.assign(game.state.realm, { boons: { old_strength: 4 }, meritEarned: 20 });
  refit(game);
  const before = stateHash(game.state);
  const { damage, hp, income } = previewBoon(game, 'old_strength');
  expect(damage).toBeCloseTo(12.5, 0);
  expect([hp, income, stateHash(game.state)]).toEqual([0, 0, before]);
});

it('counts damage to bosses apart, and battle gold as only a part of what is earned', () => {
  const game = lateGame();
  const { damage, bossDamage } = previewBoon(game, 'met_before');
  expect([damage, Math.round(bossDamage)]).toEqual([0, 12]);
  const { income } = previewBoon(game, 'old_debts');
  expect(income).toBeGreaterThan(0);
  expect(income).toBeLessThan(50);
});

it('has nothing to say of a command that would be refused', () => {
  expect(previewCommand(lateGame(), { type: 'TrainParty', amount: 1 })).toBeUndefined();
});

it('gives a level its share of the party: all of 15% for a hero alone, and nothing for one far behind', () => {
  const game = gameAt({ party: { wukong: 100, tang_monk: 1 } });
  expect(game.state.party.map((hero) => Math.round(previewTraining(game, hero, 1)))).toEqual([15, 0]);
});

it('tries a ware on whoever gains the most, and finds no gain in what is worn already', () => {
  const game = gameAt({ stage: 160, party: { wukong: 1, nezha: 100 } });
  expect(previewWare(game, 'seven_star_sword').heroId).toBe('nezha');
  addItem(game, { item: 'seven_star_sword', count: 2 });
  dispatch(game, { type: 'WearBestParty' });
  expect(previewWare(game, 'seven_star_sword')).toBeUndefined();
});

it("counts the leader's heavy blows", () => {
  const game = gameAt({ party: { wukong: 100 } });
  // One strike in 13 goes from 4 plain ones to 5.2: 7.5% of his strikes, and less of his damage with his skill.
  const { damage } = previewTalent(game, 'hill_splitter');
  expect(damage).toBeGreaterThan(3);
  expect(damage).toBeLessThan(7.5);
});
