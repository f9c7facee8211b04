import { disk } from './keepingMocks';
import fc from 'fast-check';
import { decodeSave, newGame, type GameState, type Save } from '../../assets/scripts/rules';
import { GlobalThis } from '../../assets/scripts/state/GlobalThis';
import { isFurther } from '../../assets/scripts/state/progress';
import { HOUR } from '../rules/scenario';
import { saveWith, SLOT_A, SLOT_B, START } from '../screen/saves';

const clock = { now: START };

/** Marks the player's own game, through every copy of it. */
const OWN_INCENSE = 7;

function wait(ms: number) {
  clock.now += ms;
  do GlobalThis.advanceTo(clock.now);
  while (GlobalThis.catchUpProgress !== undefined);
  GlobalThis.save();
}

function reopen() {
  GlobalThis.open(clock.now);
  wait(0);
}

function replace(save: Save) {
  expect(GlobalThis.replace(save)).toBe(true);
  wait(0);
}

function begin() {
  Date.now = () => clock.now;
  clock.now = START;
  disk.clear();
  const own = saveWith({ cleared: 25, level: 20 }, ({ state }) => {
    state.realm.incense = OWN_INCENSE;
    state.road.bossesBeatenAt = [1, 2];
  });
  disk.set(SLOT_A, own.get(SLOT_A));
  reopen();
}

const offered = () => GlobalThis.archive.backups.list().map(({ save }) => save);
const isOwn = (state: GameState) => state.realm.incense === OWN_INCENSE;
const bestStage = (states: GameState[]) => Math.max(0, ...states.map(({ road }) => road.highestStage));
const cut = (key: string) => disk.has(key) && disk.set(key, disk.get(key).slice(0, 300));

/** Each takes a number from 0 to 99. `files` are the player's earlier exports. */
const STEPS: Record<string, (roll: number, files: string[]) => unknown> = {
  play: () => {
    GlobalThis.dispatch({ type: 'TrainParty', amount: 'max' });
    wait(120_000);
  },
  hours: (roll) => wait((1 + (roll % 3)) * HOUR),
  days: (roll) => {
    clock.now += (1 + (roll % 7)) * 24 * HOUR;
    reopen();
  },
  clockBack: (roll) => wait(-roll * HOUR),
  export: (_, files) => files.push(GlobalThis.archive.latest),
  importOwn: (roll, files) => replace(decodeSave(files[roll % files.length]).save),
  importAnother: (roll) => replace(decodeSave(saveWith({ cleared: roll }).get(SLOT_A)).save),
  restore: (roll) => replace(offered()[roll % offered().length]),
  reset: () => replace({ serial: 0, savedAt: clock.now, state: newGame(clock.now).state }),
  cutSlots: (roll) => {
    [[SLOT_A], [SLOT_B], [SLOT_A, SLOT_B]][roll % 3].forEach(cut);
    reopen();
  },
};

it('can give back the furthest game, and the furthest of their own, whatever the player does in whatever order', () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.noBias(fc.nat(99)));
  const lives = fc.property(fc.array(step, { minLength: 8, maxLength: 24 }), (steps) => {
    begin();
    const files = [GlobalThis.archive.latest];
    const reached = { any: 25, own: 25 };
    for (const [name, roll] of steps) {
      STEPS[name](roll, files);
      const { state } = GlobalThis;
      reached.any = Math.max(reached.any, bestStage([state]));
      reached.own = Math.max(reached.own, bestStage([state].filter(isOwn)));
      const atHand = [state, ...offered().map((save) => save.state)];
      expect({ any: bestStage(atHand), own: bestStage(atHand.filter(isOwn)) }).toEqual(reached);
    }
  });
  fc.assert(lives, { seed: 13, numRuns: 25 });
});

it('can give back the furthest game when any one stored text is cut off, however many days follow', () => {
  const leaveIt = () => {
    begin();
    wait(25 * HOUR);
    const stage = GlobalThis.state.road.highestStage;
    for (const name of ['reset', 'reset']) STEPS[name](0, []);
    return stage;
  };
  leaveIt();
  const lostWith = [...disk.keys()].filter((key) => {
    const stage = leaveIt();
    cut(key);
    for (const name of ['days', 'days', 'reset', 'days']) STEPS[name](0, []);
    return bestStage(offered().map(({ state }) => state)) < stage;
  });
  expect(lostWith).toEqual([]);
});

it('lists a game once, however often it is left and taken up again', () => {
  begin();
  for (let round = 0; round < 3; round++) {
    wait(60_000);
    STEPS.reset(0, []);
    replace(offered()[0]);
  }
  expect([...disk.keys()].filter((key) => /earlier\.\d$/.test(key))).toEqual(['westward-idle.backup.earlier.1']);
});

it('takes a game for further on after its rebirth than before it', () => {
  disk.clear();
  disk.set(SLOT_A, saveWith({ cleared: 400, level: 50 }).get(SLOT_A));
  clock.now = START;
  reopen();
  GlobalThis.dispatch({ type: 'Rebirth' });
  const before = GlobalThis.archive.backups.read('rebirth').save.state;
  const { state } = GlobalThis;
  expect([state.road.stage, isFurther(state, before), isFurther(before, state)]).toEqual([1, true, false]);
});
