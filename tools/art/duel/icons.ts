import { SKILLS, type SkillId } from '../../../assets/scripts/data/duel/skills';
import { BELL_IDS, type BellId } from '../../../assets/scripts/data/duel/move';
import {
  at,
  ball,
  centred,
  cloud,
  flame,
  form,
  times,
  BRIGHT,
  dot,
  filter,
  flat,
  group,
  INK,
  line,
  oval,
  RED,
  rule,
  WHITE,
  type Picture,
} from '../brush';
import { roundBell } from '../figures/parts/bell';
import { tinted } from '../items/subject';
import { medallion } from '../skills/medallion';

const [WUKONG, BAJIE, WUJING] = ['#b8442b', '#3c5088', '#2f7566'];

const EMBLEMS: Record<SkillId, [silhouette: string, ground: string, tint: string]> = {
  heavy_staff: ['bo', WUKONG, BRIGHT],
  hold_still: ['frozen-body', WUKONG, '#c8e4f4'],
  fiery_eyes: ['burning-eye', WUKONG, BRIGHT],
  hair_monkeys: ['monkey', WUKONG, '#f0c088'],
  sky_pillar: ['ionic-column', WUKONG, BRIGHT],
  sleep_bugs: ['fly', WUKONG, '#d8ecb0'],
  three_heads: ['triton-head', WUKONG, BRIGHT],
  rake_sweep: ['rake', BAJIE, '#cfd8d6'],
  name_calling: ['shouting', BAJIE, '#f8b8b0'],
  second_helping: ['noodles', BAJIE, BRIGHT],
  there_and_back: ['trident', BAJIE, '#cfd8d6'],
  belly_flop: ['pig', BAJIE, '#f8b8b0'],
  snout_plough: ['plow', BAJIE, '#e8c880'],
  old_rank: ['flying-flag', BAJIE, BRIGHT],
  river_water: ['water-drop', WUJING, '#a8dcf4'],
  quicksand: ['quicksand', WUJING, '#e8c880'],
  calm_words: ['meditation', WUJING, '#c8ecc8'],
  skull_raft: ['raft', WUJING, '#efe8d4'],
  spring_tide: ['big-wave', WUJING, '#a8dcf4'],
  curtain_fall: ['theater-curtains', WUJING, '#f0b8a0'],
  master_is_right: ['prayer-beads', WUJING, BRIGHT],
};

function skillIcon(id: SkillId): Picture {
  const [silhouette, ground, tint] = EMBLEMS[id];
  return { ...medallion(id, ground, () => at(0, 0, tinted(silhouette, WHITE, tint)(), 0.7)), name: id };
}

/** What pours from each bell, from its mouth at (0, 0). */
const POURINGS: Record<BellId, () => string> = {
  fire_bell: () => at(0, 26, flame(), 0.95),
  smoke_bell: () => at(8, 4, cloud('#8c8894', INK), 0.62),
  sand_bell: () =>
    form(
      'M-40 22Q-14 10 0 -22Q14 10 40 22Z',
      '#e8c468',
      2.6,
      times(9, (i) => dot(-24 + i * 6, 16 - (i % 3) * 7, 1.6)),
    ),
};

/** The moves that are no skill, but that the Macaque can hear. */
const plainIcon = (name: string, silhouette: string): Picture => ({
  ...medallion(name, '#6a5a48', () => at(0, 0, tinted(silhouette, WHITE, BRIGHT)(), 0.7)),
  name,
});

export const ICONS: Picture[] = [
  ...(Object.keys(SKILLS) as SkillId[]).map(skillIcon),
  plainIcon('attack', 'crossed-swords'),
  plainIcon('defend', 'round-shield'),
  centred('ear', 72, () =>
    form(
      'M-14 26C-12 10 -24 6 -22 -10C-18 -36 24 -34 22 -6C20 10 6 10 4 22Q-4 34 -14 26Z',
      '#e4dce0',
      2.6,
      line('M-10 -6C-8 -22 12 -20 10 -6Q6 2 -2 4', 5, '#c0608a'),
    ),
  ),
  ...BELL_IDS.map((id) =>
    centred(id, 128, () =>
      group(ball(0, 0, 58, '#fdf0cc', 4), at(0, -22, roundBell('#8c68b8'), 0.8), at(0, 22, POURINGS[id]())),
    ),
  ),
  // Long and dark, since the lack of one gives a disguise away.
  centred('cast_shadow', 220, () => filter('soft', flat(oval(0, 0, 96, 22), INK, 0.55)), 70),
  centred(
    'turn_ring',
    210,
    () =>
      group(flat(oval(0, 0, 96, 26), BRIGHT, 0.3), rule(oval(0, 0, 96, 26), 9), rule(oval(0, 0, 96, 26), 5, BRIGHT)),
    70,
  ),
  centred('alarm', 64, () => group(ball(0, 0, 26, RED, 3), line('M0 -19L0 8', 11, WHITE), dot(0, 14, 4.5, WHITE))),
];
