// What one rule of a boss is worth.
import { BOSS_RULES, type BossRuleId } from '../../assets/scripts/data/bossRules';
import { HEROES, type HeroId } from '../../assets/scripts/data/heroes';
import type { Game } from '../../assets/scripts/rules';
import { bossEncounter, type Encounter } from '../../assets/scripts/rules/combat';
import { findHero } from '../../assets/scripts/rules/party';
import { stageEncounter } from '../../assets/scripts/rules/systems/road';
import { levelNeeded, type Team } from '../bots/tactics';
import { mean } from './statistics';
import { provingAt } from './teams';

/** Of the random parties, so many with an answer and so many without are tried against each rule. */
const PARTIES_PER_RULE = 6;

/** In times the boss's HP. */
export interface RuleWorth {
  id: BossRuleId;
  unanswered: number;
  answered: number;
  /** How many of its answers the bot owns. */
  owned: number;
}

function guardiansFirst(team: Team): Team {
  const guards = (id: HeroId): number => Number(HEROES[id].role === 'guardian');
  return { ...team, party: team.party.slice().sort((a, b) => guards(b) - guards(a)) };
}

/** The levels that the rule alone costs, against those that four times the HP would. */
export function worthOf(game: Game, stage: number, id: BossRuleId, teams: readonly Team[]): RuleWorth {
  const { answers } = BOSS_RULES[id];
  const real = stageEncounter(game.state.road, game.life, stage);
  const { terms } = real;
  const variant = (rules: BossRuleId[], hpTimes: number): Encounter =>
    terms ? bossEncounter({ ...terms, hp: terms.hp * hpTimes, enemy: { ...terms.enemy, rules } }) : real;
  const worthAgainst = (hasAnswer: boolean): number => {
    const tried = teams.filter(({ party }) => party.some((hero) => answers.includes(hero)) === hasAnswer);
    const [plain, ruled, tough] = [variant([], 1), variant([id], 1), variant([], 4)].map((encounter) =>
      mean(
        tried
          .slice(0, PARTIES_PER_RULE)
          .map((team) =>
            levelNeeded(provingAt(game, stage, encounter), guardiansFirst(team), game.state.party[0].level),
          ),
      ),
    );
    return 4 ** ((ruled - plain) / (tough - plain));
  };
  const owned = answers.filter((hero) => findHero(game.state, hero)).length;
  return { id, unanswered: worthAgainst(false), answered: worthAgainst(true), owned };
}
