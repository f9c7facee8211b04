import type { AchievementId } from '../../../assets/scripts/data/daily/achievements';
import type { FamilyId } from '../../../assets/scripts/data/daily/families';

const ROAD = '#3f6f8c';
const BATTLE = '#a83a2e';
const WEALTH = '#a8741c';
const SPIRIT = '#6a4c94';
const PEOPLE = '#b0566e';
const WUKONG = '#c0622a';
const GOODS = '#6c6a38';
const CHORES = '#37745e';

/** An icon from game-icons.net, and the colour of the enamel behind it. */
export const SUBJECTS: Record<FamilyId, readonly [icon: string, enamel: string]> = {
  stage: ['mountain-road', ROAD],
  regions: ['crowned-skull', ROAD],
  wins: ['crossed-swords', BATTLE],
  losses: ['broken-bone', ROAD],
  bossWins: ['crowned-skull', BATTLE],
  kills: ['imp-laugh', BATTLE],
  crits: ['punch-blast', BATTLE],
  casts: ['magic-swirl', SPIRIT],
  battleGold: ['swap-bag', WEALTH],
  passiveGold: ['two-coins', WEALTH],
  saleGold: ['locked-chest', WEALTH],
  levelsTrained: ['muscle-up', PEOPLE],
  level: ['stairs-goal', PEOPLE],
  rank: ['meditation', SPIRIT],
  heroes: ['three-friends', PEOPLE],
  stars: ['stars-stack', PEOPLE],
  recruited: ['envelope', PEOPLE],
  exp: ['monkey', WUKONG],
  talentsLearned: ['open-book', WUKONG],
  heavyBlows: ['bo', WUKONG],
  sips: ['drink-me', WUKONG],
  revivals: ['angel-wings', WUKONG],
  drops: ['open-treasure-chest', GOODS],
  chests: ['knapsack', GOODS],
  crafted: ['anvil', GOODS],
  enhanced: ['anvil-impact', GOODS],
  sold: ['scales', WEALTH],
  bought: ['pagoda', WEALTH],
  sweeps: ['broom', CHORES],
  signIns: ['ringing-bell', CHORES],
  tasksDone: ['scroll-unfurled', CHORES],
  rematches: ['shadow-follower', SPIRIT],
  rebirths: ['ouroboros', SPIRIT],
  stagesSkipped: ['run', ROAD],
  relicsPicked: ['gem-pendant', GOODS],
  vowsKept: ['prayer', SPIRIT],
  dayTrials: ['sundial', CHORES],
  east: ['sunrise', ROAD],
  boons: ['lotus', SPIRIT],
  incense: ['incense', SPIRIT],
  sheep: ['sheep', CHORES],
  hitsWhileDown: ['animal-hide', WUKONG],
};

/** Each region's last boss has an icon of its own. */
export const OWN_ICONS: Partial<Record<AchievementId, string>> = {
  a_drop_in_the_wind: 'tornado',
  back_to_work_star: 'wolf-head',
  nap_time: 'small-fire',
  lost_property: 'bull-horns',
  nine_confessions: 'hydra',
  unrung: 'ringing-bell',
  sorry_uncle: 'eagle-emblem',
  goodnight_grandpa: 'lion',
  we_forgot_to_ask: 'turtle',
};
