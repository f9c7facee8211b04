import fc from 'fast-check';
import { advance, decodeSave, dispatch, newGame, stateHash } from '../../../assets/scripts/rules';
import type { Command, Game } from '../../../assets/scripts/rules';
import { anyCommand as command, stocked } from '../anyCommand';
import { gameAt, HOUR, reloaded, saveOf, type Scenario } from '../scenario';

const RUNS = { seed: 81, numRuns: 40 };

const fullParty = (level: number): Scenario => ({
  party: { wukong: level, tang_monk: level, hunter_liu: level, earth_god: level, bajie: level },
  bench: ['dragon_horse', 'sha_wujing', 'nezha'],
  cleared: 89,
});

/** A new game, or a party at a boss that it may or may not beat. */
const start = fc.record({
  seed: fc.nat(),
  scenario: fc.constantFrom<Scenario>(
    {},
    { ...fullParty(30), stage: 40, gold: 5000 },
    { ...fullParty(88), stage: 70 },
    { ...fullParty(125), stage: 90, gold: 200_000 },
    { ...fullParty(215), stage: 175, cleared: 174, rank: 5, gold: 1e9 },
  ),
});

/** Round waits too, so that commands and cuts often fall in the same instant as a blow. */
const waitMs = fc.oneof(
  fc.nat(60_000),
  fc.nat(100).map((tenths) => tenths * 100),
);
const cuts = fc.array(fc.record({ stepMs: waitMs, reload: fc.boolean() }), { maxLength: 4 });
const script = fc.array(fc.record({ waitMs, cuts, command }), { maxLength: 40, size: 'max' });

/** Plays random scripts, and calls `turn` to give each command. */
function forAnyPlay(turn: (game: Game, command: Command) => void) {
  fc.assert(
    fc.property(start, script, ({ seed, scenario }, steps) => {
      const game = stocked(gameAt({ ...scenario, seed }));
      for (const step of steps) {
        advance(game, step.waitMs);
        turn(game, step.command);
      }
    }),
    RUNS,
  );
}

it('reaches one state however time is cut, saved and loaded between the same commands', () => {
  fc.assert(
    fc.property(start, script, ({ seed, scenario }, steps) => {
      const whole = stocked(gameAt({ ...scenario, seed }));
      let sliced = stocked(gameAt({ ...scenario, seed }));
      for (const step of steps) {
        advance(whole, step.waitMs);
        let leftMs = step.waitMs;
        for (const { stepMs, reload } of step.cuts) {
          if (stepMs > leftMs) continue;
          advance(sliced, stepMs);
          leftMs -= stepMs;
          if (reload) sliced = reloaded(sliced);
        }
        if (leftMs > 0) advance(sliced, leftMs);
        expect(dispatch(sliced, step.command)).toEqual(dispatch(whole, step.command));
      }
      expect(stateHash(sliced.state)).toBe(stateHash(whole.state));
    }),
    RUNS,
  );
});

it('reaches one state however an absence is cut, saved and loaded, across both of its caps', () => {
  const awayFor = (stepsMs: number[]) => {
    let game = newGame(1);
    dispatch(game, { type: 'Leave' });
    for (const stepMs of stepsMs) {
      advance(game, stepMs);
      game = reloaded(game);
    }
    dispatch(game, { type: 'Return' });
    return stateHash(game.state);
  };
  const whole = awayFor([74 * HOUR]);
  fc.assert(
    fc.property(fc.nat(8 * HOUR), fc.nat(2 * HOUR), (first, last) => {
      expect(awayFor([first, 71 * HOUR - first, 3 * HOUR - last, last])).toBe(whole);
    }),
    { ...RUNS, numRuns: 2 },
  );
});

it('holds through any commands: a refusal changes nothing, sums stay whole, no item has two wearers, the save loads', () => {
  forAnyPlay((game, command) => {
    const { state } = game;
    const before = JSON.stringify(state);
    const emit = jest.fn();
    game.emit = emit;
    if (dispatch(game, command)) expect([JSON.stringify(state), emit.mock.calls]).toEqual([before, []]);
    game.emit = undefined;

    const sums = [state.gold, ...state.items.entries.map(({ count }) => count), ...Object.values(state.totals)];
    expect(sums.filter((sum) => !Number.isInteger(sum) || sum < 0)).toEqual([]);
    const worn = Object.values(state.items.worn).flat();
    expect(new Set(worn).size).toBe(worn.length);
    expect(decodeSave(saveOf(game)).fault).toBeUndefined();
  });
});

it('plays differently from another seed', () => {
  const [first, second] = [newGame(1), newGame(2)];
  advance(first, 2000);
  advance(second, 2000);
  expect(first.state.fight).not.toEqual(second.state.fight);
});
