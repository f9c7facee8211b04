import fc from 'fast-check';
import { TRIAL_DAYS, TRIAL_SCORE } from '../../../assets/scripts/data/dayTrial';
import { HEROES } from '../../../assets/scripts/data/heroes';
import { BATTLE, INCOME } from '../../../assets/scripts/data/tuning';
import { checkTrialCode, encodeSave, exportSave, newGame, trialOn } from '../../../assets/scripts/rules';
import { attempt, castingOf } from '../../../assets/scripts/rules/systems/dayTrial';
import { anyEntry } from './commands';
import { DAY, modelOn, plainOn, resealed } from './trials';

const { code, score, entry } = attempt(trialOn(DAY), modelOn(DAY));
const faultOf = (text: string) => checkTrialCode(text).fault;

afterEach(() => jest.restoreAllMocks());

it('is 56 characters, with the score in plain sight', () => {
  expect(code).toMatch(new RegExp(`^WWTRIAL-${score}-[0-9A-Z-]{37}-WWEND$`));
});

it('gives back any entry, and its score', () => {
  const property = fc.property(anyEntry(DAY), (sent) => {
    const written = attempt(trialOn(DAY), sent);
    const read = checkTrialCode(written.code).attempt;
    const choicesOf = (each: typeof entry) => [each.party, each.gear, each.party.map((id) => castingOf(each, id))];
    expect([read.score, read.code, choicesOf(read.entry)]).toEqual([written.score, written.code, choicesOf(sent)]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it.each([TRIAL_DAYS.first, -1, 0, TRIAL_DAYS.last])('holds day %d', (day) => {
  expect(checkTrialCode(attempt(trialOn(day), plainOn(day)).code).attempt.trial.day).toBe(day);
});

it.each([
  ['talk on both sides', `Ann 12:03\nbeat this: ${code}. Good luck 2u`],
  ['Chinese talk with no spaces', `今天的战报${code}你试试`],
  ['a BOM, padding and curly quotes', `\uFEFF \t“${code}”\u00A0\r\n`],
  ['lower case', code.toLowerCase()],
  ['full-width letters', code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
  ['dashes made long, and zero-width spaces', code.replaceAll('-', '–\u200B')],
  ['a quoted mail, wrapped inside the marks', code.replace(/.{1,5}/g, '> $&\r\n')],
  ['two messages, with a name and a time between', `${code.slice(0, 30)}\nAnn Lee, 12:03 PM\n${code.slice(30)}`],
  ['a reply that quotes its start', `> ${code.slice(0, 20)}…\n${code}`],
  ['a text of exactly the limit', code.padStart(10_000, 'talk ')],
])('is found in %s', (_, text) => {
  expect(checkTrialCode(text).attempt?.score).toBe(score);
});

it('says that it is cut off, wherever a part is lost', () => {
  const cuts = Array.from({ length: code.length - 7 }, (_, index) => index + 7);
  const texts = cuts.flatMap((at) => [`${code.slice(0, at)} see you there`, code.slice(-at)]);
  expect(new Set([...texts, code.slice(0, 20) + code.slice(24)].map(faultOf))).toEqual(new Set(['cut_off']));
});

it('says that it is edited, whichever digit is changed or added', () => {
  const places = [...code].flatMap((letter, at) => (at > 7 && at < code.length - 6 && letter !== '-' ? at : []));
  const texts = places.flatMap((at) => [
    code.slice(0, at) + (code[at] === '9' ? '8' : '9') + code.slice(at + 1),
    `${code.slice(0, at)}9${code.slice(at)}`,
  ]);
  expect(new Set(texts.map(faultOf))).toEqual(new Set(['edited']));
});

it('sees through a raised score under a good seal', () => {
  expect(faultOf(resealed(code, (fields) => (fields[0] = '2600')))).toBe('edited');
});

describe('from another version', () => {
  it.each([
    ["a hero's row", () => jest.replaceProperty(HEROES[entry.party[2]], 'attackSpeed', 1.111)],
    ['a number of every fight', () => jest.replaceProperty(BATTLE, 'critPercent', 201 as never)],
    ['the scoring', () => jest.replaceProperty(TRIAL_SCORE, 'perSpareSecond', 60 as never)],
  ])('is known by a change to %s', (_, change) => {
    change();
    expect(faultOf(code)).toBe('other_version');
  });

  it.each([
    ['a field more', (fields: string[]) => fields.push('7')],
    ['an eleventh hero', (fields: string[]) => (fields[2] = `A${fields[2].slice(1)}`)],
    ['a day past the calendar', (fields: string[]) => (fields[1] = 'ZZZZZ')],
  ])('is known by %s', (_, change) => {
    expect(faultOf(resealed(code, change))).toBe('other_version');
  });

  it('is still good if its fight is the same', () => {
    jest.replaceProperty(INCOME, 'base', 6 as never);
    jest.replaceProperty(HEROES.wukong, 'attackSpeed', 2);
    expect(checkTrialCode(code).attempt.score).toBe(score);
  });
});

it('names whatever else is pasted', () => {
  const save = { serial: 1, savedAt: 0, state: newGame(1).state };
  const texts = [' \n', 'Did you try the Westward trial? It ended badly', exportSave(save), encodeSave(save)];
  const long = [exportSave(save).padEnd(20_000, 'x'), code.padStart(10_001), 'WWTRIAL\n1 '.repeat(1000)];
  expect([...texts, ...long].map(faultOf)).toEqual([
    'empty',
    'not_a_code',
    'a_save',
    'a_save',
    'a_save',
    'too_long',
    'cut_off',
  ]);
});
