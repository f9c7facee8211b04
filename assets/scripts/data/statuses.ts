/** What the `percent` of a status can raise or lower: damage dealt and taken, attack speed, and the chance to miss. */
export type SwayId = 'dealt' | 'taken' | 'speed' | 'miss';

interface Status {
  /** A cleanse ends the harmful ones, and a dispel the others. */
  harmful: boolean;
  raises?: readonly SwayId[];
  lowers?: readonly SwayId[];
  stops?: 'everything' | 'skills';
  /** Its bearer draws the blows that are aimed at one foe. */
  taunts?: true;
  /** At each of its bearer's strikes, by its `percent` of the giver's attack. */
  wounds?: true;
  /** For comparing gear: in percent of a hero's power, if it lasted a whole fight. */
  worth: number | 'its_percent';
}

/** Checks each row, and keeps the ids as a type. */
function table<Id extends string>(rows: Record<Id, Status>): Readonly<Record<Id, Status>> {
  return rows;
}

/** None stacks: a new one replaces the old, unless that is stronger, or as strong and lasts longer. */
export const STATUSES = table({
  might: { harmful: false, raises: ['dealt'], worth: 'its_percent' },
  haste: { harmful: false, raises: ['speed'], worth: 'its_percent' },
  guard: { harmful: false, lowers: ['taken'], worth: 'its_percent' },
  taunt: { harmful: false, taunts: true, worth: 5 },
  stun: { harmful: true, stops: 'everything', worth: 80 },
  weak: { harmful: true, lowers: ['dealt'], worth: 'its_percent' },
  exposed: { harmful: true, raises: ['taken'], worth: 'its_percent' },
  slow: { harmful: true, lowers: ['speed'], worth: 'its_percent' },
  blind: { harmful: true, raises: ['miss'], worth: 'its_percent' },
  poison: { harmful: true, wounds: true, worth: 'its_percent' },
  silence: { harmful: true, stops: 'skills', worth: 25 },
});

export type StatusId = keyof typeof STATUSES;
export const STATUS_IDS = Object.keys(STATUSES) as StatusId[];
