import type { Command } from 'commander';
import { printRows } from '../output';
import { CONTENT_TABLES } from '../tables';
import { trainingRows } from '../tables/training';
import { requireSubcommand, wholeNumber } from '../usage';

/** Values too small to gain a whole point never grow, so infinity alone would not end the table. */
const MOST_LEVELS = 10_000;

interface TrainingOptions {
  attack: number;
  hp: number;
  skill: number;
  to: number;
}

function printTraining({ attack, hp, skill, to }: TrainingOptions, command: Command): void {
  const rows = trainingRows({ attack, hp, skillPower: skill }, to);
  if (rows.length < to) command.error(`--to can be at most ${rows.length} here: the next level's values are infinite`);
  printRows(command, rows);
}

export function addTable(program: Command): void {
  const table = program.command('table').description("print one of the game's tables");
  for (const { name, description, rows } of CONTENT_TABLES) {
    table
      .command(name)
      .description(description)
      .action((_options, command: Command) => printRows(command, rows()));
  }
  table
    .command('training')
    .description("a hero's growth from level 1, and the cost of each next level")
    .option('--attack <attack>', 'attack at level 1', wholeNumber(0), 20)
    .option('--hp <hp>', 'HP at level 1', wholeNumber(0), 100)
    .option('--skill <skill>', 'skill power at level 1', wholeNumber(0), 10)
    .option('--to <level>', 'the last level shown', wholeNumber(1, MOST_LEVELS), 50)
    .action(printTraining);
  requireSubcommand(table, 'table');
}
