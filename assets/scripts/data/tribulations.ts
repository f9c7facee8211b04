// The foes that guard the realms. Each is met three times, a little stronger for each tier.
import type { Action, Target } from './effects';
import type { RealmId } from './realms';
import { ALWAYS, type Enemy } from './regions/region';
import type { StatusId } from './statuses';

function status(target: Target, id: StatusId, percent: number, durationMs: number): Action {
  return { kind: 'status', target, status: id, percent, durationMs };
}

function every(cooldownMs: number, firstAfterMs: number, ...actions: Action[]): Enemy['trick'] {
  return { firstAfterMs, cooldownMs, when: ALWAYS, do: actions };
}

/** By the realm that each guards. */
export const TRIBULATIONS: Record<RealmId, Enemy> = {
  // The Mind Monkey: it grows quicker with each blow that it takes.
  breath: {
    element: 'wood',
    defence: 0,
    attackSpeed: 0.6,
    effects: [{ on: 'hit_taken', chancePercent: 30, do: [status('self', 'haste', 60, 2000)] }],
  },
  // The Six Thieves of the senses: they come one after another.
  foundation: {
    element: 'metal',
    defence: 10,
    attackSpeed: 0.6,
    trick: every(6000, 2000, { kind: 'summon', hpPercent: 8 }),
  },
  // The Thunder: it strikes everyone, and stuns one.
  golden_core: {
    element: 'metal',
    defence: 10,
    attackSpeed: 0.5,
    trick: every(7000, 4000, { kind: 'damage', target: 'foes', attackPercent: 90 }, status('foe', 'stun', 100, 2000)),
  },
  // The Hidden Fire: it burns everyone from within.
  nascent_soul: {
    element: 'fire',
    defence: 10,
    attackSpeed: 0.5,
    trick: every(9000, 2000, status('foes', 'poison', 10, 6000)),
  },
  // The Gnawing Wind: it blows every blessing away, and grit into every eye.
  spirit: {
    element: 'wood',
    defence: 15,
    attackSpeed: 0.7,
    trick: every(8000, 3000, { kind: 'dispel', target: 'foes' }, status('foes', 'blind', 40, 4000)),
  },
  // The Empty Mirror: it gives blows back.
  void: {
    element: 'water',
    defence: 15,
    attackSpeed: 0.4,
    effects: [{ on: 'hit_taken', chancePercent: 25, do: [{ kind: 'damage', target: 'foe', attackPercent: 40 }] }],
  },
  // The Other Self: it mends itself once it is half beaten.
  union: {
    element: 'earth',
    defence: 20,
    attackSpeed: 0.7,
    trick: {
      firstAfterMs: 0,
      cooldownMs: 6000,
      when: { if: 'self_below', hpPercent: 50 },
      do: [{ kind: 'heal', target: 'self', hpPercent: 12 }],
    },
  },
  // Death's Clerk: he strikes out the weakest, and forbids all skills.
  tribulation: {
    element: 'water',
    defence: 20,
    attackSpeed: 0.5,
    trick: every(
      8000,
      3000,
      { kind: 'damage', target: 'weakest_foe', attackPercent: 250 },
      status('foes', 'silence', 100, 3000),
    ),
  },
  // The Mountain: it shuts itself in stone, and weighs on everyone.
  immortal: {
    element: 'earth',
    defence: 30,
    attackSpeed: 0.5,
    trick: every(10_000, 1000, { kind: 'shield', target: 'self', hpPercent: 12 }, status('foes', 'slow', 30, 4000)),
  },
};
