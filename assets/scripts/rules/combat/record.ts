// What a save holds of a fight. Its times are on the game's clock.
import * as v from 'valibot';
import { STATUS_IDS, type StatusId } from '../../data/statuses';
import { amount, time, whole } from '../core';

/** What lasts for one fight only. */
export interface Body {
  hp: number;
  shield: number;
  strikeAt: number;
  /**
   * `by` is its giver's place, the enemies' counted on from the party's last, or else a relic's number.
   * `power` is a percentage or a count, or for a status that wounds, the damage at each strike.
   */
  statuses: { id: StatusId; by: number; power: number; endsAt: number }[];
}

export interface EnemyBody extends Body {
  maxHp: number;
  skillAt: number;
}

export interface FightRecord {
  startedAt: number;
  /** Whether the effects of its start have been played. */
  opened: boolean;
  /** In the party's order. */
  heroes: Body[];
  /** The encounter's own, and after them any that were summoned. */
  enemies: EnemyBody[];
  /** When the last hero fell. */
  wipedAt: number | null;
}

const body = {
  hp: amount,
  shield: amount,
  strikeAt: time,
  statuses: v.array(v.object({ id: v.picklist(STATUS_IDS), by: v.optional(whole, 0), power: amount, endsAt: time })),
};

export const fightRecordSchema = v.object({
  startedAt: time,
  opened: v.boolean(),
  heroes: v.array(v.object(body)),
  enemies: v.array(v.object({ ...body, maxHp: amount, skillAt: time })),
  wipedAt: v.nullable(time),
});

/** How strongly a status works at `now`; 0 when it has run out. */
export function statusPower({ statuses }: Body, id: StatusId, now: number): number {
  return statuses.reduce((sum, status) => sum + (status.id === id && status.endsAt > now ? status.power : 0), 0);
}

/** Each once, in the table's order. */
export function heldStatuses({ statuses }: Body, now: number): StatusId[] {
  const held = statuses.filter(({ endsAt, power }) => endsAt > now && power > 0).map(({ id }) => id);
  return held.length > 1 ? STATUS_IDS.filter((id) => held.includes(id)) : held;
}
