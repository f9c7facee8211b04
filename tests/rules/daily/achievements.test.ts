import { BOON_IDS } from '../../../assets/scripts/data/boons';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, tiersOf } from '../../../assets/scripts/data/daily/achievements';
import { FAMILY_IDS } from '../../../assets/scripts/data/daily/families';
import { HERO_IDS, HEROES } from '../../../assets/scripts/data/heroes';
import { RANKS } from '../../../assets/scripts/data/realms';
import { SPOT_IDS, SPOTS } from '../../../assets/scripts/data/story/maps';
import { TEXTS } from '../../../assets/scripts/data/text';
import { TOTAL_IDS, type TotalId } from '../../../assets/scripts/data/totals';
import { dispatch } from '../../../assets/scripts/rules';
import { LAST_STAGE } from '../../../assets/scripts/rules/core/stages';
import { addItem, countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { claimableAchievements, nextAchievements } from '../../../assets/scripts/rules/systems/daily/achievements';
import { gameAt, reloaded } from '../scenario';

/** A modest day's count of each, for someone who looks in three times. */
const A_DAY: Record<TotalId, number> = {
  wins: 3000,
  losses: 1000,
  bossWins: 7,
  kills: 5000,
  crits: 80_000,
  casts: 40_000,
  battleGold: 2e7,
  saleGold: 2e7,
  passiveGold: 1e9,
  exp: 700,
  levelsTrained: 100,
  trainingGold: 1e9,
  heavyBlows: 12_000,
  sips: 150,
  revivals: 2,
  sheep: 1,
  hitsWhileDown: 1000,
  talentsLearned: 0.5,
  drops: 500,
  crafted: 0.5,
  enhanced: 20,
  sold: 50,
  bought: 2,
  recruited: 3,
  sweeps: 30,
  signIns: 1,
  tasksDone: 5,
  breakthroughs: 0.3,
  rebirths: 0.1,
  stagesSkipped: 30,
  relicsPicked: 0.6,
  vowsKept: 0.41,
  dayTrials: 0.5,
};

it('has over 100 achievements, each with a name of its own, and harder than the one before it', () => {
  const tiers = FAMILY_IDS.flatMap(tiersOf);
  const names = tiers.flatMap((id) => [TEXTS.zh[`achievement.${id}.name`], TEXTS.en[`achievement.${id}.name`]]);
  const noHarder = tiers.filter(
    (id, index) => ACHIEVEMENTS[id].tier > 1 && ACHIEVEMENTS[id].goal <= ACHIEVEMENTS[tiers[index - 1]].goal,
  );
  expect(ACHIEVEMENT_IDS.length).toBeGreaterThan(100);
  expect(new Set(names).size).toBe(2 * tiers.length);
  expect(noHarder).toEqual([]);
});

it('gives none to a new game', () => {
  expect(claimableAchievements(gameAt({ rank: 0 }).state)).toEqual([]);
});

it('gives every one to a game that has come to the end of the tables in 90 modest days', () => {
  const game = gameAt({
    stage: LAST_STAGE,
    cleared: LAST_STAGE,
    party: { wukong: RANKS[RANKS.length - 1].knee },
    bench: HERO_IDS.filter((id) => id !== 'wukong' && HEROES[id].joinsAtStage !== undefined),
    rank: RANKS.length - 1,
  });
  const { state } = game;
  dispatch(game, { type: 'Rebirth' });
  state.leader.level = 78;
  for (const id of TOTAL_IDS) state.totals[id] = Math.floor(A_DAY[id] * 90);
  state.gold = state.totals.passiveGold;
  addItem(game, { item: 'recruit_token', count: state.totals.recruited });
  while (!dispatch(game, { type: 'Recruit', draws: 10 }));
  for (let stick = 0; stick < 60; stick++) dispatch(game, { type: 'BurnIncense' });
  for (let level = 0; level < 10; level++) for (const boon of BOON_IDS) dispatch(game, { type: 'BuyBoon', boon });
  state.story.opened = SPOT_IDS.filter((id) => 'holds' in SPOTS[id]);
  state.rematchTiers.fill(4);

  dispatch(game, { type: 'ClaimAchievements' });
  const { achievements } = reloaded(game).state.daily;
  expect(ACHIEVEMENT_IDS.filter((id) => !achievements.includes(id))).toEqual([]);
});

it('pays one at its goal and not before, once', () => {
  const game = gameAt({ cleared: 120 });
  const claim = () => dispatch(game, { type: 'ClaimAchievement', achievement: 'excuse_us' });
  game.state.totals.kills = 299;
  expect(claim()).toEqual({ reason: 'not_earned' });
  game.state.totals.kills = 300;
  expect([claim(), claim()]).toEqual([undefined, { reason: 'not_earned' }]);
  expect(countOf(game.state, 'forge_stone')).toBe(3);
});

it('pays several tiers of a family in one claim of all', () => {
  const game = gameAt({ cleared: 120, rank: 0 });
  game.state.totals.kills = 100_000;
  dispatch(game, { type: 'ClaimAchievements' });
  expect(game.state.daily.achievements).toEqual([
    'shoes_still_new',
    'a_drop_in_the_wind',
    'excuse_us',
    'short_of_sentries',
    'look_away_master',
  ]);
  expect(countOf(game.state, 'forge_stone')).toBe(31);
  expect(dispatch(game, { type: 'ClaimAchievements' })).toEqual({ reason: 'nothing_earned' });
});

it('lists what can be claimed first, then the nearest, and a secret only once it is won', () => {
  const { state } = gameAt({ rank: 0 });
  state.totals.wins = 90;
  state.totals.sweeps = 10;
  expect(nextAchievements(state).slice(0, 2)).toEqual(['mind_the_ants', 'beginners_pluck']);
  expect(nextAchievements(state)).not.toContain('dressed_to_bleat');
  state.totals.sheep = 1;
  expect(nextAchievements(state).slice(0, 2)).toEqual(['mind_the_ants', 'dressed_to_bleat']);
});
