import { advance, decodeSave, dispatch, encodeSave, stateHash, type GameState } from '../../../assets/scripts/rules';
import { gameAt, saveOf } from '../scenario';

function played() {
  const game = gameAt({ stage: 20, party: { wukong: 5, hunter_liu: 5, sha_wujing: 5 }, bench: ['nezha'], gold: 777 });
  advance(game, 3000);
  return game;
}

const { state } = played();
const clean = encodeSave({ serial: 7, savedAt: 1_700_000_000_000, state });
const pretty = JSON.stringify(JSON.parse(clean), null, 2);

const hiddenDepth = (note: string) =>
  clean.replace('"serial":7', `"note":${note},"serial":${'['.repeat(99_999)}${']'.repeat(99_999)}`);

it('gives back the state, the serial, the time and the version', () => {
  expect(decodeSave(clean)).toEqual({
    version: 3,
    save: { serial: 7, savedAt: 1_700_000_000_000, state, unknown: [] },
  });
});

it('hashes a state by its values, and not by the order of its keys', () => {
  const reversed = Object.fromEntries(Object.entries(state).reverse());
  expect(stateHash({ ...reversed, ...state })).toBe(stateHash(state));
  expect(stateHash({ ...state, gold: 1 })).not.toBe(stateHash(state));
});

it.each([
  ['a byte order mark', `\uFEFF${clean}`],
  ['padding', `\n\t ${clean}  \r\n`],
  ['a few words and a code fence round it', 'Here it is:\n```json\n' + clean + '\n```\n'],
  ['braces and quotes in the talk round it', `He said "{hi} :-[ ${clean} :-}`],
  ['curly quotes', clean.replace(/"([^"]*)"/g, '“$1”')],
  ['indentation', pretty],
  ['CRLF line ends', pretty.replaceAll('\n', '\r\n')],
  ['lines wrapped in mid-word', clean.replace(/.{37}/g, '$&\n')],
])('loads a save with %s like a clean one', (_change, text) => {
  expect(decodeSave(text).save?.state).toEqual(state);
});

it.each([
  ['no text', '', 'empty'],
  ['only white space', ' \n', 'empty'],
  ['over a million characters', clean.padEnd(1_000_001), 'too_large'],
  ['prose', 'Dear diary', 'not_a_save'],
  ['other JSON', '{"version":1}', 'not_a_save'],
  ['null', 'null', 'not_a_save'],
  ['a changed value', clean.replace('"serial":7', '"serial":8'), 'damaged'],
  ['a lost character', clean.replace('"road":{', '"road":'), 'damaged'],
  ['a stray comma at the end', clean.replace(/}$/, ',}'), 'damaged'],
  ['no checksum', clean.replace(/,"checksum":"\w+"/, ''), 'damaged'],
  [
    'bottomless nesting',
    clean.replace('"serial":7', `"serial":${'['.repeat(99_999)}${']'.repeat(99_999)}`),
    'too_deep',
  ],
  ['nesting behind closing brackets in a string', hiddenDepth(`"${']'.repeat(99_999)}"`), 'too_deep'],
  ['the same after an escaped quote', hiddenDepth(`"\\"${'}'.repeat(99_999)}\\\\"`), 'too_deep'],
  ['opening brackets in a string', clean.replace('"serial":7', `"serial":"${'['.repeat(99)}"`), 'damaged'],
  ['the second half alone', clean.slice(clean.length / 2), 'cut_off'],
  ['33 levels', `${'['.repeat(33)}${']'.repeat(33)}`, 'too_deep'],
  ['32 levels', `${'['.repeat(32)}${']'.repeat(32)}`, 'not_a_save'],
])('names the fault in %s', (_what, text, cause) => {
  expect(decodeSave(text)).toEqual({ fault: { cause } });
});

it('knows a save cut at any length for cut off', () => {
  const causes = Array.from(clean.slice(1), (_, index) => decodeSave(clean.slice(0, index + 1)).fault?.cause);
  expect(new Set(causes)).toEqual(new Set(['cut_off']));
});

it('knows a newer version, whatever else that holds', () => {
  expect(decodeSave('{"game":"westward-idle","version":4}')).toEqual({ fault: { cause: 'newer_version', version: 4 } });
});

describe('a save with a good checksum that the rules could not play', () => {
  it.each<[string, string, (state: GameState) => unknown]>([
    ['negative gold', 'state.gold', (state) => (state.gold = -1)],
    ['fractional gold', 'state.gold', (state) => (state.gold = 0.5)],
    ['a level past the cap', 'state.party.0.level', (state) => (state.party[0].level = 1e9)],
    ['a stage past the road', 'state.fight.stage', (state) => (state.fight.stage = 9999)],
    ['a clock too late to move', 'state.now', (state) => (state.now = 1e300)],
    ['a hero with no body', 'state.fight', (state) => state.fight.heroes.pop()],
    ['no enemy', 'state.fight', (state) => state.fight.enemies.pop()],
    ['a fight that ends in the future', 'state.fight', (state) => (state.fight.endedAt = 1e12)],
    ['a sitting yet to begin', 'state.presence', (state) => Object.assign(state.presence, { startedAt: 1e12 })],
    ['income that is never due', 'state.presence', (state) => Object.assign(state.presence, { incomeAt: 1e12 })],
  ])('is refused for %s, at %s', (_what, field, spoil) => {
    const game = played();
    spoil(game.state);
    expect(decodeSave(saveOf(game))).toEqual({ fault: { cause: 'invalid', field } });
  });

  it('is refused for an unknown hero in a party with no fight', () => {
    const game = played();
    Object.assign(game.state, { fight: null, party: [{ ...state.party[0], id: 'later_hero' }] });
    expect(decodeSave(saveOf(game)).fault).toEqual({ cause: 'invalid', field: 'state' });
  });

  it('is refused for an absence that would report less than nothing', () => {
    const game = played();
    dispatch(game, { type: 'Leave' });
    game.state.totals.passiveGold = 0;
    expect(decodeSave(saveOf(game)).fault).toEqual({ cause: 'invalid', field: 'state.presence' });
  });
});
