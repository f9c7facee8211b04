import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { decodeSave, encodeSave, exportSave, newGame, stateHash } from '../../../assets/scripts/rules';
import { packCode } from '../../../assets/scripts/rules/engine/save/code';
import { keptText } from './keptSaves';

const json = keptText('format-2');
const { save } = decodeSave(json);
const code = exportSave(save);
const newSave = { serial: 1, savedAt: 0, state: newGame(1).state };
const short = exportSave(newSave);

/** 'whole' only if it is the very save that was exported. */
function outcomeOf(text: string, exported = save.state) {
  const { save: read, fault } = decodeSave(text);
  return fault?.cause ?? (stateHash(read.state) === stateHash(exported) ? 'whole' : 'another');
}

const split = (length: number) => code.match(new RegExp(`.{1,${length}}`, 'g'));
const wrapped = (text: string) => text.replace(/.{1,72}/g, '> $&\r\n');

it('is one marked word of letters and digits, well under half as long as the JSON, and gives the save back', () => {
  expect(code).toMatch(/^WestwardIdleV1[0-9A-Za-z]+EndOfWestward1$/);
  expect(code.length / json.length).toBeLessThan(0.44);
  expect(decodeSave(code).save).toEqual(save);
});

it('reads the code that was kept when codes began', () => {
  expect(decodeSave(readFileSync(join(__dirname, 'code-1.txt'), 'utf8')).save.state).toMatchObject({
    gold: 777,
    road: { highestStage: 20 },
  });
});

it.each([
  ['talk, brackets and an old export round it', `We {did} it ${'['.repeat(40)} ${json.slice(0, 99)} ${code}, bye 8)`],
  ['wrapped lines with quote marks', wrapped(code)],
  ['a name and a time before each message', split(2000).map((part) => `[12/30/26, 9:41 PM] Ann Lee: ${part}\n`)],
  ['Chinese names between messages', split(1500).map((part) => `小明 2026年12月30日 21:41:07\n${part}\n\n`)],
  ['wrapped messages in a quoted reply', split(4096).map((part) => `> Bob99 wrote at 10:15\n${wrapped(part)}`)],
  ['a name before every short line', split(50).map((part) => `<ann> 9:41 ${part}\n`)],
  ['words stuck to the parts', split(777).map((part) => `Ann1203${part}Read`)],
  [
    'a long talk in the middle',
    split(6000).map((part) => `${part}\n${'did you get it, or shall I go on? '.repeat(99)}`),
  ],
  ['a message sent twice', split(2000).flatMap((part, index) => (index === 2 ? [part, '\n', part] : ['\n', part]))],
  ['its start quoted far above it', `> ${code.slice(0, 100)}...\n${'what is this? '.repeat(999)}\n${code}`],
  ['zero-width spaces and soft hyphens', split(30).join('\u200b\u00ad')],
  ['UTF-16 read as UTF-8', Buffer.from(`\uFEFF${code}`, 'utf16le').toString()],
])('loads from among %s', (_clutter, text) => {
  expect(outcomeOf([text].flat().join(''))).toBe('whole');
});

it('loads when a message ends at any letter, those of the marks too', () => {
  const places = Array.from({ length: 160 }, (_, index) => [index, short.length - index]).flat();
  const chats = places.map((at) => `${short.slice(0, at)}\nAnn, 12:03 PM\n${short.slice(at)}`);
  expect(new Set(chats.map((chat) => outcomeOf(chat, newSave.state)))).toEqual(new Set(['whole']));
});

it('loads when the talk begins with the very letter that ends a block', () => {
  const talk = `\n${code[749]}ello again\n`;
  expect(outcomeOf(`${code.slice(0, 749)}${talk}${code.slice(749, 790)}\nAnn 12:03\n${code.slice(790)}`)).toBe('whole');
});

it('loads from 100 chats, each cut at random into up to 13 messages with random talk between', () => {
  const talk = fc.array(fc.stringMatching(/^[A-Za-z0-9:>]{1,9}$/), { maxLength: 8 }).map((words) => words.join(' '));
  const cuts = fc.array(fc.tuple(fc.noBias(fc.nat(code.length)), talk), { minLength: 1, maxLength: 12 });
  const outcomes = fc.sample(cuts, { seed: 13, numRuns: 100 }).map((chat) => {
    const lastFirst = chat.sort(([a], [b]) => b - a);
    return outcomeOf(lastFirst.reduce((text, [at, said]) => `${text.slice(0, at)}\n${said}\n${text.slice(at)}`, code));
  });
  expect(new Set(outcomes)).toEqual(new Set(['whole']));
});

it.each([
  ['its first letter', code.slice(1)],
  ['its head', code.slice(2000)],
  ['its last letter', code.slice(0, -1)],
  ['its tail', `Ann: ${code.slice(0, 2000)}\nAnn: the rest is coming`],
  ['one letter of its middle', code.slice(0, 3000) + code.slice(3001)],
  ['whole blocks of its middle', code.slice(0, 750) + code.slice(1500)],
  ['one message', split(2000).flatMap((part, index) => (index === 2 ? [] : `Ann 12:03\n${part}\n`))],
  ['both ends', wrapped(code.slice(2000, 4000))],
  ['all but a few letters', code.slice(0, 9)],
])('is cut off without %s', (_lost, text) => {
  expect(outcomeOf([text].flat().join(''))).toBe('cut_off');
});

it('is damaged by a changed letter, and when it holds no deflated text', () => {
  const changed = `${code.slice(0, 3000)}${code[3000] === 'a' ? 'b' : 'a'}${code.slice(3001)}`;
  expect([outcomeOf(changed), outcomeOf(packCode(''))]).toEqual(['damaged', 'damaged']);
});

it("takes no other game's code for a part of one", () => {
  expect(outcomeOf(Buffer.from(json).toString('base64'))).toBe('not_a_save');
});

it('inflates to the limit and no further', () => {
  const padded = (length: number) => packCode(encodeSave(save).padEnd(length));
  expect([outcomeOf(padded(1_000_000)), outcomeOf(padded(1_000_001))]).toEqual(['whole', 'too_large']);
});

it('stops inflating a code of 20 million characters within the first 2 million', () => {
  const bomb = packCode(' '.repeat(20_000_000));
  const decoded = jest.spyOn(TextDecoder.prototype, 'decode');
  expect(outcomeOf(bomb)).toBe('too_large');
  const inflated = decoded.mock.results.reduce((sum, { value }) => sum + value.length, 0);
  decoded.mockRestore();
  expect(Math.floor(inflated / 1_000_000)).toBe(1);
});
