import { disk } from './slotsMocks';
import fc from 'fast-check';
import { encodeSave, newGame, stateHash } from '../../assets/scripts/rules';
import { Archive } from '../../assets/scripts/state/Archive';
import { SaveSlots } from '../../assets/scripts/state/SaveSlots';
import { MINUTE } from '../rules/scenario';
import { SLOT_A, SLOT_B } from '../screen/saves';

const { state } = newGame(1);
const [older, good, next] = [1, 2, 3].map((serial) =>
  encodeSave({ serial, savedAt: 0, state: { ...state, gold: serial } }),
);

const nextHash = stateHash({ ...state, gold: 3 });

function holding(a: string, b: string) {
  disk.items = new Map([
    [SLOT_A, a],
    [SLOT_B, b],
  ]);
  disk.cutAt = Infinity;
  return new SaveSlots();
}

it('loses nothing to a write cut at any byte, and goes on writing to the torn slot alone', () => {
  const outcomes = new Set();
  for (let cutAt = 0; cutAt < next.length; cutAt++) {
    const slots = holding(older, good);
    disk.cutAt = cutAt;
    const written = [slots.write(next), slots.write(next)];
    disk.cutAt = Infinity;
    const reopened = new SaveSlots();
    reopened.write(next);
    const kept = disk.items.get(SLOT_B) === good;
    outcomes.add([written, reopened.found.save.state.gold, reopened.trouble.fault.cause, kept].join());
  }
  expect([...outcomes]).toEqual(['false,false,2,empty,true', 'false,false,2,cut_off,true']);
});

it('meets 10,000 damaged saves with the good slot and a named cause, and overwrites neither unkept', () => {
  const damage = fc.record({
    at: fc.noBias(fc.nat(next.length - 1)),
    lost: fc.oneof(fc.nat(2), fc.nat(300)),
    gained: fc.oneof(fc.constant(''), fc.string({ unit: 'binary-ascii', maxLength: 3 }), fc.nat(9).map(String)),
  });
  const causes = new Set();
  for (const { at, lost, gained } of fc.sample(damage, { seed: 81, numRuns: 10_000 })) {
    const damaged = next.slice(0, at) + gained + next.slice(at + lost);
    const slots = holding(damaged, good);
    slots.write('later');
    const stored = [...disk.items.values()];
    // Damage that only pads a save, or puts back what it took, is none.
    const sound = slots.trouble
      ? slots.found.text === good && stored.includes(good) && stored.includes(damaged)
      : stateHash(slots.found.save.state) === nextHash && stored.includes(damaged);
    causes.add(sound ? (slots.trouble?.fault.cause ?? 'harmless') : damaged);
  }
  expect([...causes].filter((cause) => cause !== 'newer_version').sort()).toEqual(['cut_off', 'damaged', 'harmless']);
});

it('writes no state that would not load again', () => {
  holding(older, good);
  expect(() => new Archive().write({ ...state, gold: NaN }, 0)).toThrow('bad value at gold');
  expect([...disk.items.values()]).toEqual([older, good]);
});

it('takes a cleared or spoilt slot for no other tab, and writes there next', () => {
  const slots = holding(older, good);
  disk.items.set(SLOT_B, 'spoilt');
  expect([slots.takenOver, slots.write(next), disk.items.get(SLOT_B)]).toEqual([false, true, next]);
});

describe('aged backups', () => {
  const agesAfter = (archive: Archive, minutes: number[]) => {
    for (const minute of minutes) archive.write(state, minute * MINUTE);
    return ['hour', 'day'].map((kind) => minutes.at(-1) - archive.backups.read(kind)?.save.savedAt / MINUTE);
  };

  it('are at least an hour and a day old', () => {
    holding(older, good);
    const archive = new Archive();
    expect(agesAfter(archive, [0, 59])).toEqual([NaN, NaN]);
    expect(agesAfter(archive, [60, 119])).toEqual([119, NaN]);
    expect(agesAfter(new Archive(), [120, 1440])).toEqual([1320, 1440]);
  });

  it('go on being made after a clock that was a year ahead is put right', () => {
    holding(older, good);
    expect(agesAfter(new Archive(), [525_600, 0, 60])[0]).toBe(60);
  });
});
