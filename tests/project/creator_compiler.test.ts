import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as plain from '../../assets/scripts/rules';
import { fingerprint } from '../../assets/scripts/rules/engine/save/hash';
import { attempt } from '../../assets/scripts/rules/systems/dayTrial';
import { setTrial } from '../../assets/scripts/rules/systems/dayTrial/examiner';
import { compileLikeCreator } from '../../tools/creator/compileLikeCreator';
import { MINUTE } from '../rules/scenario';

type Rules = typeof plain;

let compiled: Rules;
beforeAll(async () => {
  compiled = await compileLikeCreator<Rules>(require.resolve('../../assets/scripts/rules'));
});

/** An hour of training and fighting, then ten minutes away. */
function play(rules: Rules, game: plain.Game) {
  for (let minute = 0; minute < 60; minute++) {
    rules.dispatch(game, { type: 'TrainParty', amount: 'max' });
    rules.advance(game, MINUTE);
  }
  rules.dispatch(game, { type: 'Leave' });
  rules.advance(game, 10 * MINUTE);
  rules.dispatch(game, { type: 'Return' });
  return game.state;
}

function saveOf(rules: Rules, seed: number) {
  return rules.encodeSave({ serial: 1, savedAt: 0, state: play(rules, rules.newGame(seed)) });
}

function resume(rules: Rules, text: string) {
  const { save, fault } = rules.decodeSave(text);
  if (!save) throw new Error(JSON.stringify(fault));
  return rules.stateHash(play(rules, rules.createGame(save.state)));
}

it('is loose, as Creator builds are: a spread Set becomes an array that holds the Set', async () => {
  const dir = mkdtempSync(path.join(tmpdir(), 'loose-'));
  writeFileSync(path.join(dir, 'spread.ts'), 'export const spread: number[] = [...new Set([1, 2, 3])];');
  const { spread } = await compileLikeCreator<{ spread: unknown }>(path.join(dir, 'spread.ts'));
  rmSync(dir, { recursive: true });
  expect(spread).toEqual([new Set([1, 2, 3])]);
});

it('plays a seeded game to the same state as the plain rules', () => {
  const state = play(compiled, compiled.newGame(1));
  expect(state.road.highestStage).toBeGreaterThan(10);
  expect(compiled.stateHash(state)).toBe(plain.stateHash(play(plain, plain.newGame(1))));
});

it('writes the same save as the plain rules, and plays on from it to the same state', () => {
  const text = saveOf(compiled, 7);
  expect(text).toBe(saveOf(plain, 7));
  expect(resume(compiled, text)).toBe(resume(plain, text));
});

it('exports the same code with no TextEncoder or TextDecoder, as in a native build, and reads it out of a chat', () => {
  const { save } = plain.decodeSave(saveOf(plain, 7));
  save.unknown = [{ id: '后来', path: [], value: '西行' }];
  const code = plain.exportSave(save);
  const chat = code.replace(/.{500}/g, '$&\nAnn 12:03\n');
  const codecs = { TextEncoder, TextDecoder };
  Object.assign(globalThis, { TextEncoder: undefined, TextDecoder: undefined });
  try {
    expect([compiled.exportSave(save), compiled.decodeSave(chat).save]).toEqual([code, plain.decodeSave(code).save]);
  } finally {
    Object.assign(globalThis, codecs);
  }
});

it('still refuses a damaged save, and one with an impossible value', () => {
  const text = saveOf(plain, 7);
  expect(compiled.decodeSave(text.replace('"serial":1', '"serial":2')).fault).toEqual({ cause: 'damaged' });

  const content = { ...JSON.parse(text), checksum: undefined };
  content.state.party[0].level = 0;
  const forged = JSON.stringify({ ...content, checksum: fingerprint(content) });
  expect(compiled.decodeSave(forged).fault).toEqual({ cause: 'invalid', field: 'state.party.0.level' });
});

it("sets a week's trials as the plain rules do, and finds the same score in each code", () => {
  for (let day = 21_915; day < 21_922; day++) {
    const { trial, model } = setTrial(day);
    const { code, score } = attempt(trial, model);
    const checked = compiled.checkTrialCode(`Ann 12:03\n“${code.toLowerCase()}”`).attempt;
    expect([checked?.score, checked?.code]).toEqual([score, code]);
    expect(compiled.checkTrialCode(code.slice(0, 40)).fault).toBe('cut_off');
  }
});
