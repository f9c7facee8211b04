// A pairing is one hero's skill reading what another's has left: a status on the foe or on himself, or a shield.
import { give, hit, mark } from './actions';
import type { Action, Effect } from './effects';
import { HERO_IDS, HEROES, type HeroId } from './heroes';
import type { StatusId } from './statuses';

function onCast(reads: 'foe_has' | 'self_has', status: StatusId, ...actions: Action[]): Effect {
  return { on: 'cast', when: { if: reads, status }, do: actions, isPairing: true };
}

/** Checks each row, and keeps the ids as a type. */
function table<Id extends HeroId>(rows: Record<Id, Effect>): Record<Id, Effect> {
  return rows;
}

/** By the hero who has it. */
export const PAIRINGS = table({
  wukong: onCast('foe_has', 'stun', hit('foe', 300)),
  tang_monk: onCast('foe_has', 'silence', give('allies', 'might', 35, 6000)),
  bajie: onCast('foe_has', 'slow', mark('foes', 'stun', 3500), hit('foes', 200)),
  sha_wujing: { on: 'shield_broken', do: [hit('foe', 200)], isPairing: true },
  nezha: onCast('foe_has', 'poison', { kind: 'burst', target: 'foes', status: 'poison', times: 6 }),
  woodcutter: onCast('foe_has', 'exposed', hit('foe', 800)),
  gao_cuilan: onCast('foe_has', 'soaked', hit('foes', 900), give('foes', 'blind', 30, 8000)),
  monkey_marshal: onCast('self_has', 'haste', hit('foe', 900, 20)),
  turtle_minister: { on: 'hit_taken', when: { if: 'foe_has', status: 'weak' }, do: [hit('foe', 300)], isPairing: true },
  muzha: onCast('foe_has', 'blind', hit('foe', 800)),
  dragon_girl: onCast('foe_has', 'soaked', give('allies', 'might', 20, 5000)),
  thunder_lord: onCast('foe_has', 'soaked', hit('foes', 600)),
  wind_granny: onCast('foe_has', 'burn', give('foes', 'burn', 200, 8000)),
  li_jing: onCast('foe_has', 'silence', give('foe', 'exposed', 40, 7000)),
  taibai: onCast('self_has', 'might', give('foes', 'exposed', 15, 5000)),
  chang_e: onCast('foe_has', 'soaked', mark('foes', 'stun', 2000), hit('foes', 300)),
  erlang: onCast('foe_has', 'slow', hit('foe', 250)),
  laozi: onCast('foe_has', 'poison', give('allies', 'haste', 20, 4000)),
});

export type PairingId = keyof typeof PAIRINGS;
export const PAIRING_IDS = Object.keys(PAIRINGS) as PairingId[];

export function pairingOf(heroId: HeroId): PairingId | undefined {
  return PAIRING_IDS.find((id) => id === heroId);
}

function setsUp(action: Action, { when }: Effect): boolean {
  if (!when || !('status' in when)) return action.kind === 'shield';
  return (
    action.kind === 'status' &&
    action.status === when.status &&
    action.target !== 'self' &&
    action.target !== 'weakest_ally'
  );
}

/** The others whose skills set it up, with no stars. */
export function partnersIn(id: PairingId): HeroId[] {
  return HERO_IDS.filter((other) => other !== id && HEROES[other].skill.some((action) => setsUp(action, PAIRINGS[id])));
}

/** His own, and then those that he sets up. */
export function pairingsOf(heroId: HeroId): PairingId[] {
  const own = PAIRING_IDS.filter((id) => id === heroId);
  return own.concat(PAIRING_IDS.filter((id) => partnersIn(id).includes(heroId)));
}
