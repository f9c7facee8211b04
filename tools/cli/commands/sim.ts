import { Option, type Command } from 'commander';
import { HOUR_MS, STAGES } from '../../../assets/scripts/data/tuning';
import { copyGame, newGame, stateHash } from '../../../assets/scripts/rules';
import { stageId } from '../../../assets/scripts/rules/core';
import { BOT_NAMES, runBot, type BotName } from '../../bots';
import { printReport } from '../output';
import { readSave, writeSave } from '../saveFile';
import { fileName, hoursOption, hoursToMs, wholeNumber } from '../usage';

const MOST_HOURS = 10_000;
const MOST_STEPS = 100_000_000;
const LAST_SEED = 0xffff_ffff;

interface SimOptions {
  hours: number;
  seed: number;
  bot: BotName;
  from?: string;
  out?: string;
  step?: number;
}

async function sim({ hours, seed, bot, from, out, step = Infinity }: SimOptions, command: Command): Promise<void> {
  const spanMs = hoursToMs(hours);
  if (spanMs / step > MOST_STEPS) {
    const leastStep = Math.ceil(spanMs / MOST_STEPS);
    command.error(`that is over the limit of ${MOST_STEPS} steps: ${hours} hours need --step ${leastStep} or more`);
  }
  const save = from === undefined ? undefined : await readSave(from);
  const game = save ? copyGame(save.state) : newGame(seed);

  const startedAt = performance.now();
  runBot(game, bot, spanMs, step);
  const elapsedMs = Math.round(performance.now() - startedAt);

  const { state } = game;
  if (out !== undefined) writeSave(out, state, save);
  printReport(command, {
    highestStage: state.road.highestStage,
    gold: state.gold,
    kills: state.totals.kills,
    rebirths: state.totals.rebirths,
    stateHash: stateHash(state),
    playedHours: state.now / HOUR_MS,
    elapsedMs,
    milestones: state.road.bossesBeatenAt.map((at, index) => ({
      stage: stageId(index + 1, STAGES.perChapter),
      hours: at / HOUR_MS,
    })),
  });
}

export function addSim(program: Command): void {
  program
    .command('sim')
    .description('let a bot play, with no screen')
    .addOption(hoursOption('how long to play', MOST_HOURS))
    .option('--seed <seed>', "a new game's luck; a save carries its own", wholeNumber(0, LAST_SEED), 1)
    .addOption(new Option('--bot <bot>', 'who plays').choices(BOT_NAMES).default('active'))
    .option('--from <save>', 'carry on from this save', fileName)
    .option('--out <save>', 'write the last state to this save', fileName)
    .option('--step <ms>', 'cut time into slices of this size; the result is the same', wholeNumber(1))
    .action(sim);
}
