import fc from 'fast-check';
import { HERO_IDS, type HeroId } from '../../../assets/scripts/data/heroes';
import { ALL_VOW_TIERS, HABIT_IDS, tierRow, VOW_IDS, type VowTier } from '../../../assets/scripts/data/vows';
import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { sittingOut } from '../../../assets/scripts/rules/party';
import { anyCommand } from '../anyCommand';
import { MINUTE, reloaded } from '../scenario';
import { fighting, nearGoal, PARTY, partyOf, vowed, withKept } from './vowed';

const SPAN_MS = 4 * MINUTE;

const terms = fc.record({
  seed: fc.nat(),
  bench: fc.shuffledSubarray(HERO_IDS.filter((id) => !PARTY.includes(id))),
  /** From hopeless to ample. */
  levelPercent: fc.integer({ min: 115, max: 135 }),
  othersKept: fc.boolean(),
});

function start(
  vow: VowTier,
  {
    seed,
    bench,
    levelPercent,
    othersKept,
  }: { seed: number; bench: HeroId[]; levelPercent: number; othersKept: boolean },
): Game {
  const others = Object.fromEntries(VOW_IDS.map((id) => [id, othersKept ? 3 : 0]));
  const bound = withKept(vowed(vow.id, vow.tier, { seed, bench }), { ...others, [vow.id]: vow.tier - 1 });
  const game = nearGoal(bound, 3, Math.floor((tierRow(vow).goal * levelPercent) / 100));
  // Watching pays more income, which must not win a feat whose prize the round would claim.
  game.state.totals.passiveGold = 1e15;
  for (const habit of HABIT_IDS) dispatch(game, { type: 'SetHabit', habit, on: true });
  // Habits are due in the middle of the span.
  game.state.vows.habitsAt = SPAN_MS / 2;
  return game;
}

function roadOf({ state: { road, vow, vows, party, realm, totals } }: Game) {
  return { road, vow, vows, party, realm, wins: totals.wins, losses: totals.losses };
}

it.each(ALL_VOW_TIERS)('plays $id $tier alike watched, away, and cut by saves, and never waits', (vow) => {
  fc.assert(
    fc.property(terms, fc.array(fc.nat(SPAN_MS / 3), { minLength: 3, maxLength: 3 }), (given, cuts) => {
      const [watched, away] = [start(vow, given), start(vow, given)];
      let cut = start(vow, given);
      watched.emit = () => undefined;
      advance(watched, SPAN_MS);
      for (const game of [away, cut]) dispatch(game, { type: 'Leave' });
      advance(away, SPAN_MS);
      for (const stepMs of cuts) {
        advance(cut, stepMs);
        cut = reloaded(cut);
      }
      advance(cut, SPAN_MS - cut.state.now);

      expect(stateHash(cut.state)).toBe(stateHash(away.state));
      expect(roadOf(away)).toEqual(roadOf(watched));
      expect(away.state.now - away.state.fight.startedAt).toBeLessThan(MINUTE);
    }),
    { seed: 175 + ALL_VOW_TIERS.indexOf(vow), numRuns: 1 },
  );
});

it('lets nobody fight against the vow, and writes a save that opens, whatever the commands', () => {
  const script = fc.array(fc.record({ waitMs: fc.nat(3000), command: anyCommand }), { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(fc.constantFrom(...ALL_VOW_TIERS), terms, script, (vow, given, steps) => {
      const game = start(vow, given);
      for (const { waitMs, command } of steps) {
        advance(game, waitMs);
        dispatch(game, command);
        expect(sittingOut(game.state, fighting(game))).toEqual([]);
        expect(fighting(game).length + sittingOut(game.state, partyOf(game)).length).toBe(5);
      }
      expect(stateHash(reloaded(game).state)).toBe(stateHash(game.state));
    }),
    { seed: 175, numRuns: 20 },
  );
});
