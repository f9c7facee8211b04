import { HERO_IDS, HEROES, type HeroId } from '../../../assets/scripts/data/heroes';
import { ROLE_IDS, ROLES } from '../../../assets/scripts/data/roles';
import { STATUS_IDS, STATUSES } from '../../../assets/scripts/data/statuses';
import { nextLevelStats } from '../../../assets/scripts/rules/party/stats';
import { gameAt, watch } from '../scenario';

afterEach(() => jest.restoreAllMocks());

/** What is dealt, healed and cast when the hero walks a stretch of road that is hard for the party. */
function journeyOf(heroId: HeroId) {
  const game = gameAt({
    stage: 21,
    cleared: 30,
    party: { wukong: 8, hunter_liu: 1, [heroId]: 8 },
    strategy: 'when_ready',
  });
  return watch(game, 120_000).filter(
    ({ type }) => type === 'DamageDealt' || type === 'Healed' || type === 'FighterFell',
  );
}

it('shares the heroes evenly among the elements', () => {
  const elements = HERO_IDS.map((id) => HEROES[id].element);
  const counts = ['metal', 'wood', 'water', 'fire', 'earth'].map((id) => elements.filter((each) => each === id).length);
  expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
});

it('gives no two heroes the same kind of skill', () => {
  const kinds = HERO_IDS.map((id) =>
    HEROES[id].skill
      .map((action) => `${'status' in action ? action.status : action.kind} ${'target' in action ? action.target : ''}`)
      .join(),
  );
  expect(kinds.filter((kind, index) => kinds.indexOf(kind) !== index)).toEqual([]);
  expect(STATUS_IDS.filter((id) => STATUSES[id].kind === 'harm' && !kinds.join().includes(id))).toEqual([]);
});

it('lets training raise every stat of every hero', () => {
  const stunted = HERO_IDS.filter((id) => {
    const { base } = HEROES[id];
    return nextLevelStats(base).attack === base.attack || nextLevelStats(base).skillPower === base.skillPower;
  });
  expect(stunted).toEqual([]);
});

it.each(HERO_IDS)('has the skill of %s change how fights go', (heroId) => {
  const withSkill = journeyOf(heroId);
  jest.replaceProperty(HEROES[heroId], 'skill', []);
  expect(journeyOf(heroId)).not.toEqual(withSkill);
});

it.each(ROLE_IDS)('has the role of %s change how fights go', (role) => {
  const [heroId] = HERO_IDS.filter((id) => HEROES[id].role === role);
  const withRole = journeyOf(heroId);
  jest.replaceProperty(ROLES, role, {});
  expect(journeyOf(heroId)).not.toEqual(withRole);
});
