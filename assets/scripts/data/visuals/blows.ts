// A plain blow is its weapon's trail, in the colour of its element, and that element's hit.
import type { ElementId } from '../elements';
import type { HeroId } from '../heroes';
import { hit, TINTS } from './families';
import { BLOW_LANDS_MS, fly, HAND, put, SHOT, target, type Stroke, type Visual } from './strokes';

/** Below the face. */
const BODY = target(0.36);
const TRAIL = [BLOW_LANDS_MS - 50, 220] as const;
const FLIGHT = [0, BLOW_LANDS_MS + 30] as const;

const WEAPONS = {
  staff: (tint: string) => put('swing', target(0.4, -20), TRAIL, { turn: [50, -30], ease: 'out', size: 0.8, tint }),
  blade: (tint: string) => put('cut', BODY, TRAIL, { size: [0.5, 0.9], turn: [20, -10], ease: 'out', tint }),
  spear: (tint: string) =>
    fly('thrust', target(0.36, -150), target(0.36, -50), TRAIL, { ease: 'out', size: 0.8, tint }),
  claws: (tint: string) => put('claws', BODY, TRAIL, { size: [0.5, 0.8], ease: 'out', tint }),
  hoof: (tint: string) => fly('hoof', target(0.3, -90), target(0.36, -20), TRAIL, { ease: 'out', size: 0.7, tint }),
  bow: () => fly('arrow', HAND, BODY, FLIGHT, { ...SHOT, size: 0.7 }),
  spell: (_: string, element: ElementId) => fly(`${element}_bolt`, HAND, BODY, FLIGHT, { ...SHOT, size: 0.6 }),
};
export type WeaponId = keyof typeof WEAPONS;

export const HERO_WEAPONS: Readonly<Record<HeroId, WeaponId>> = {
  wukong: 'staff',
  tang_monk: 'spell',
  hunter_liu: 'bow',
  earth_god: 'spell',
  bajie: 'claws',
  dragon_horse: 'hoof',
  sha_wujing: 'blade',
  nezha: 'spear',
  woodcutter: 'blade',
  gao_cuilan: 'staff',
  monkey_marshal: 'spear',
  turtle_minister: 'staff',
  muzha: 'blade',
  dragon_girl: 'spell',
  thunder_lord: 'staff',
  wind_granny: 'spell',
  li_jing: 'spell',
  taibai: 'spell',
  rooster_star: 'claws',
  chang_e: 'spell',
  lingji: 'staff',
  erlang: 'spear',
  guanyin: 'spell',
  laozi: 'spell',
};

const made = new Map<string, Visual>();

export function blow(weapon: WeaponId, element: ElementId): Visual {
  const key = `${weapon} ${element}`;
  const trail: (tint: string, element: ElementId) => Stroke = WEAPONS[weapon];
  const visual = made.get(key) ?? [trail(TINTS[element], element), hit(element, BLOW_LANDS_MS, 0.5, BODY)];
  made.set(key, visual);
  return visual;
}
