// What the command line accepts. Whatever is refused here ends with the exit status for bad usage.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { HOUR_MS } from '../../assets/scripts/data/tuning';

/** `Number` alone would also take an empty string, `0x10` and `Infinity`. */
const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function parser(kind: string, fits: (value: number) => boolean, least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (DECIMAL.test(text) && fits(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be ${kind} from ${least} to ${most}.`);
  };
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return parser('a whole number', Number.isInteger, least, most);
}

export function fileName(text: string): string {
  if (text === '') throw new InvalidArgumentError('It must name a file.');
  return text;
}

export function hoursOption(meaning: string, most: number): Option {
  return new Option('--hours <hours>', `${meaning}, up to ${most}; may be a fraction`)
    .argParser(parser('a number', Number.isFinite, 0, most))
    .makeOptionMandatory();
}

/** The rules count in whole milliseconds. */
export function hoursToMs(hours: number): number {
  return Math.round(hours * HOUR_MS);
}

/** Makes a missing or unknown subcommand an error that lists those there are. Call it once they are all added. */
export function requireSubcommand(parent: Command, noun: string): void {
  const names = parent.commands.map((command) => command.name()).join(', ');
  parent.allowExcessArguments().action(() => {
    const problem = parent.args.length > 0 ? `unknown ${noun} '${parent.args[0]}'` : `missing ${noun}`;
    parent.error(`${problem}; choose from ${names}`);
  });
}
