// How the old scenery looks on the way back.

export type MoteId = 'leaf' | 'firefly' | 'drop' | 'flake' | 'petal';

/** What drifts across the battle, behind the fighters. Speeds are in design units a second. */
export interface Drift {
  mote: MoteId;
  leftwards: number;
  downwards: number;
  /** How far it swings to either side, and by how many degrees it tips as it does. */
  sway: number;
}

export interface Light {
  /** It multiplies the land's own colours. The sky is the picture `sky_ID`. */
  tint: string;
  drift?: Drift;
}

const TABLE = {
  dusk: { tint: '#e8b4a4' },
  autumn: { tint: '#ffd49c', drift: { mote: 'leaf', leftwards: 46, downwards: 52, sway: 34 } },
  moon: { tint: '#8c9cd0', drift: { mote: 'firefly', leftwards: 10, downwards: -7, sway: 22 } },
  rain: { tint: '#a8c0c4', drift: { mote: 'drop', leftwards: 130, downwards: 620, sway: 0 } },
  dawn: { tint: '#ffdcd4' },
  snow: { tint: '#d0dcf4', drift: { mote: 'flake', leftwards: 18, downwards: 58, sway: 16 } },
  spring: { tint: '#ecffe0', drift: { mote: 'petal', leftwards: 58, downwards: 40, sway: 28 } },
} as const;

export type LightId = keyof typeof TABLE;
export const LIGHTS: Record<LightId, Light> = TABLE;
