/** What the `percent` of a status can raise or lower: damage dealt and taken, attack speed, and the chance to miss. */
export type SwayId = 'dealt' | 'taken' | 'speed' | 'miss';

/** A cleanse ends what harms, and a dispel what helps. Neither ends a state. */
export type StatusKind = 'harm' | 'help' | 'state';

interface Status {
  kind: StatusKind;
  raises?: readonly SwayId[];
  lowers?: readonly SwayId[];
  stops?: 'everything' | 'skills' | 'strikes';
  /** Its bearer draws the blows that are aimed at one foe. */
  taunts?: true;
  /** At each of its bearer's strikes, by its `percent` of the giver's attack. */
  wounds?: true;
  /** Its `percent` is a count, and each hit on its bearer takes one off. */
  wearsOff?: true;
  /** For comparing gear: in percent of a hero's power, if it lasted a whole fight. */
  worth: number | 'its_percent';
}

/** Checks each row, and keeps the ids as a type. */
function table<Id extends string>(rows: Record<Id, Status>): Readonly<Record<Id, Status>> {
  return rows;
}

/** Those of different givers add up. A giver's new one replaces his old, unless that is stronger, or as strong and lasts longer. */
export const STATUSES = table({
  might: { kind: 'help', raises: ['dealt'], worth: 'its_percent' },
  haste: { kind: 'help', raises: ['speed'], worth: 'its_percent' },
  guard: { kind: 'help', lowers: ['taken'], worth: 'its_percent' },
  taunt: { kind: 'help', taunts: true, worth: 5 },
  stun: { kind: 'harm', stops: 'everything', worth: 80 },
  weak: { kind: 'harm', lowers: ['dealt'], worth: 'its_percent' },
  exposed: { kind: 'harm', raises: ['taken'], worth: 'its_percent' },
  slow: { kind: 'harm', lowers: ['speed'], worth: 'its_percent' },
  blind: { kind: 'harm', raises: ['miss'], worth: 'its_percent' },
  poison: { kind: 'harm', wounds: true, worth: 'its_percent' },
  silence: { kind: 'harm', stops: 'skills', worth: 25 },
  burn: { kind: 'harm', wounds: true, worth: 'its_percent' },
  soaked: { kind: 'harm', worth: 5 },
  tied: { kind: 'state', lowers: ['dealt', 'speed'], worth: 'its_percent' },
  scales: { kind: 'state', wearsOff: true, worth: 0 },
  winding: { kind: 'state', stops: 'strikes', worth: 0 },
  cued: { kind: 'state', worth: 0 },
});

export type StatusId = keyof typeof STATUSES;
export const STATUS_IDS = Object.keys(STATUSES) as StatusId[];
