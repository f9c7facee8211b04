// Adding content must never need a new format.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { decodeSave, encodeSave } from '../../../assets/scripts/rules';
import { KEPT_NAMES, keptGame, keptState, keptText } from './keptSaves';

const SCRIPTS = join(__dirname, '../../../assets/scripts');
const TABLES = readdirSync(join(SCRIPTS, 'data'), { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.ts'),
);

type Load = (file: string) => Record<string, unknown>;

/** `decodeSave` as a later version has it, whose tables differ. */
function laterDecoder(change: (load: Load) => void): typeof decodeSave {
  let decode: typeof decodeSave;
  jest.isolateModules(() => {
    change((file) => jest.requireActual(join(SCRIPTS, 'data', file)));
    decode = jest.requireActual(join(SCRIPTS, 'rules')).decodeSave;
  });
  return decode;
}

/** Each list of ids gains 'later', and each table with a row for its first id gains a copy of that row. */
function addToEveryList(load: Load) {
  const exported = TABLES.flatMap((file) => Object.entries(load(file)));
  const lists = new Set(exported.filter(([name]) => name.endsWith('_IDS')).map(([, ids]) => ids as string[]));
  for (const ids of lists) {
    for (const [, table] of exported) if (table?.[ids[0]]) table['later'] ??= table[ids[0]];
    ids.push('later');
  }
}

describe('a version with one more id in every list', () => {
  const decode = laterDecoder(addToEveryList);

  it.each(KEPT_NAMES)('opens %s whole', (name) => {
    const { save, fault } = decode(keptText(name));
    expect(fault).toBeUndefined();
    expect(save.state).toMatchObject(keptState(name));
  });

  it('reads the new counter as 0 in the totals, in an absence and in its report', () => {
    const { totals, presence } = decode(keptText('format-2-away')).save.state;
    const { awayReport } = decode(keptText('format-2-unseen-report')).save.state;
    expect([totals, presence['totals'], awayReport].map((counters) => counters['later'])).toEqual([0, 0, 0]);
  });

  it('finds its counter again in a save that this version has written meanwhile', () => {
    const { state } = keptGame('format-2');
    state.totals['later'] = 7;
    const { save } = decodeSave(encodeSave({ serial: 1, savedAt: 0, state }));
    expect(save.state.totals).not.toHaveProperty('later');
    expect(decode(encodeSave(save)).save.state.totals['later']).toBe(7);
  });
});

it('opens a save in a version with one more daily task, saved team and hotbar slot, each empty', () => {
  const decode = laterDecoder((load) => {
    (load('daily/days').TASK_PRIZES as unknown[]).push([]);
    load('recruit').LOADOUT_COUNT = 4;
    load('wilds/tuning').HOTBAR_SLOTS = 6;
  });
  const { save, fault } = decode(keptText('format-2'));
  expect(fault).toBeUndefined();
  const { daily, recruit, wilds } = save.state;
  expect([daily.tasks.at(-1).claimed, daily.kept.at(-1), recruit.loadouts[3], wilds.hotbar[5]]).toEqual([
    true,
    0,
    [],
    null,
  ]);
});
