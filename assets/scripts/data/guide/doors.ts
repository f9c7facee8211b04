/** The features that are reached through the Inn, in the order of its doors, which is that of their opening. */
export const INN_DOORS = ['realms', 'recruit', 'daily', 'sweep', 'shrine', 'forge', 'achievements', 'rebirth'] as const;
export type InnDoor = (typeof INN_DOORS)[number];

export function isInnDoor(id: string): id is InnDoor {
  return INN_DOORS.some((door) => door === id);
}
