// The pictures of the ending. Each leaves room for the player's party, which the screen stands in it.
import {
  at,
  box,
  BRIGHT,
  cloud,
  dot,
  fade,
  flat,
  flip,
  form,
  group,
  limb,
  line,
  oval,
  random,
  RED,
  rule,
  times,
  wash,
  WHITE,
  WOOD,
} from '../brush';
import { heroFigure } from '../figures/heroes';
import { character } from '../interface/calligraphy';
import { SCENERY as RIVER } from '../regions/heaven-river/scenery';
import { SCENERY as FARMLAND } from '../regions/tang-frontier/scenery';
import { BOSS_FIGURES as HOSTS } from '../regions/vulture-peak/bosses';
import { scriptures } from '../regions/vulture-peak/parts/scriptures';
import { SCENERY as PEAK } from '../regions/vulture-peak/scenery';
import { crag } from '../scenery/rocks';
import { landscape, letter, person, SCENE, stand } from '../story/stage';
import { BUILDINGS } from '../world/props/buildings';
import { PLANTS } from '../world/props/plants';
import { VILLAGE } from '../world/props/village';
import { buddha } from './buddha';

const PROPS = { ...BUILDINGS, ...PLANTS, ...VILLAGE };
const NIGHT_WATER = '#2c5478';

const prop = (id: keyof typeof PROPS, x: number, y: number, scale: number): string => at(x, y, PROPS[id](), scale);
const monastery = (x: number, y: number, scale: number): string =>
  at(x, y, PEAK.landmarks.thunderclap_monastery(), scale);
const rays = (x: number, y: number, opacity: number): string =>
  times(16, (i) => at(x, y, flat('M0 0L-70 -760H70Z', WHITE, opacity), 1, i * 22.5));
const clouds = (y: number, scale: number): string =>
  times(7, (i) => at(i * 160 + random(-20, 20), y + random(-14, 14), i % 2 ? flip(cloud()) : cloud(), scale));
const ripples = (count: number, top: number, bottom: number): string =>
  times(count, () => line(`M${random(-20, 920)} ${random(top, bottom)}q14 -11 28 0t28 0`, 3.4, WHITE, 0.75));
const water = (top: number, far: string, near: string): string =>
  wash(box(0, top, 960, 640 - top), [0, far, 0], [0.08, far], [1, near]) + ripples(34, top + 30, 630);
const page = (x: number, y: number, scale: number, turn: number): string =>
  at(
    x,
    y,
    form(
      'M-24 -30Q0 -36 24 -30V30Q0 24 -24 30Z',
      WHITE,
      2,
      rule('M-17 -23Q0 -28 17 -23V22Q0 17 -17 22Z', 1.2, RED, 0.6),
    ),
    scale,
    turn,
  );
const breakers = (y: number, shift: number): string =>
  times(9, (i) =>
    at(
      i * 124 + shift,
      y + (i % 2) * 8,
      form(
        'M-80 60V0C-50 -6 -30 -46 10 -44C40 -42 44 -14 22 -16C20 0 50 6 80 0V60Z',
        NIGHT_WATER,
        3,
        line('M-44 -10C-24 -36 10 -44 28 -26', 6, WHITE),
      ),
    ),
  );
const signpost = (): string =>
  limb('M0 0V-74', 7, 6, WOOD) +
  form('M-26 -70H18L31 -57L18 -44H-26Z', '#d8b078', 2.2, at(-1, -57, character('东', 22, RED)));
const waterfall = (): string =>
  group(
    crag('M-210 0L-190 -190L-130 -300L-40 -340L70 -326L150 -270L200 -150L220 0Z', '#5c9478'),
    form('M-70 0V-100Q0 -190 70 -100V0Z', '#2c3438', 3),
    wash('M-52 -330H52L78 0H-78Z', [0, '#e8f8f8'], [0.5, '#a4d8e8', 0.9], [1, '#d8f0f4', 0.7]),
    times(16, (i) => line(`M${-46 + i * 6} ${random(-320, -130)}l${(i - 8) * 1.2} 120`, 3, WHITE)),
    flat(oval(0, 8, 190, 26), '#84c0d4'),
    [at(-50, -4, cloud(), 0.8), at(56, 0, flip(cloud()), 0.8)],
  );

export const SCENES = {
  boat: () =>
    group(
      landscape(PEAK),
      monastery(130, 352, 1.15),
      water(340, '#a8ccd0', '#4c8cac'),
      stand(HOSTS.cloud_ford_ferryman, 838, 520, -0.84),
      fade(0.75, at(400, 578, heroFigure('tang_monk').body(), heroFigure('tang_monk').scale * 0.95, 86)),
      line('M380 622q20 -14 40 0t40 0t40 0t40 0t40 0', 6, WHITE, 0.8),
      [prop('lotus', 110, 620, 1.5), prop('lotus', 800, 614, 1.2)],
    ),
  blank: () =>
    group(
      landscape(PEAK),
      monastery(740, 400, 1.7),
      [stand(HOSTS.clerk_kasyapa, 880, 590, -0.72), stand(HOSTS.clerk_ananda, 735, 612, -0.72)],
      [line('M620 340Q420 120 60 170', 5, WHITE, 0.8), line('M600 400Q360 250 30 330', 5, WHITE, 0.8)],
      times(15, (i) =>
        page(590 - i * 39, 300 - Math.sin(i / 4.6) * 130 + random(-80, 80), random(0.6, 1.25), random(-60, 60)),
      ),
    ),
  turtle: () =>
    group(
      landscape(RIVER, { zenith: '#38406c', glow: '#8890b0', sun: '#8890b0' }),
      wash(SCENE, [0, '#141c40', 0.5], [1, '#282448', 0.3]),
      flat('M250 60L206 150H240L186 270L276 128H240L284 60Z', BRIGHT),
      [at(300, 70, cloud('#8890a8', '#282448'), 1.7), at(120, 50, flip(cloud('#a0a8bc', '#282448')), 1.3)],
      water(340, '#6888a8', NIGHT_WATER),
      at(130, 400, crag('M-130 0L-110 -60L-40 -76H70L120 -50L136 0Z', '#8c8c94', '#6888a8')),
      times(4, (i) => page(62 + i * 46, 344, 0.6, random(-16, 16))),
      stand(HOSTS.forgotten_turtle, 790, 600, -1.3),
      [
        at(400, 400, scriptures(2), 1.1, 24),
        at(330, 300, scriptures(1), 1.2, -40),
        at(470, 250, scriptures(1), 1.2, 50),
      ],
      times(60, () => line(`M${random(0, 980)} ${random(0, 560)}l-9 34`, 2, WHITE, 0.45)),
    ),
  titles: () =>
    group(
      wash(SCENE, [0, '#e89c58'], [0.5, '#fbd878'], [1, WHITE]),
      rays(480, 190, 0.2),
      [monastery(120, 400, 1.1), monastery(840, 400, 1.1)],
      clouds(420, 1.3),
      at(480, 410, buddha(), 1.08),
      clouds(520, 1.7),
      clouds(620, 1.9),
      times(26, () => at(random(0, 960), random(0, 440), flat(oval(0, 0, 8, 4), '#f48ca8'), 1, random(0, 180))),
    ),
  delivered: () =>
    group(
      wash(SCENE, [0, '#78a8cc'], [0.55, '#f8e4b0'], [1, WHITE]),
      rays(760, 200, 0.16),
      monastery(220, 390, 1.5),
      [clouds(420, 1.3), clouds(530, 1.7), clouds(625, 1.9)],
      person('courier', 820, 470, -2),
      [at(790, 490, cloud(), 1.4), at(880, 500, flip(cloud()), 1.1)],
      [times(3, (i) => dot(660, 250, 60 + i * 18, BRIGHT, 0.2)), letter(660, 250, 2.6, -14)],
    ),
  returned: () =>
    group(
      landscape(PEAK, { zenith: '#7c6c9c', glow: '#f0a878' }),
      [monastery(200, 372, 1.4), prop('pine', 900, 440, 1.7)],
      times(4, (i) => dot(690, 380, 26 + i * 16, BRIGHT, 0.14)),
      [prop('lantern', 664, 490, 1.5), prop('crates', 900, 590, 1.6)],
      person('courier', 790, 606, -1.9),
      [prop('jars', 690, 620, 1.3), letter(740, 330, 1.1, 12)],
    ),
  east: () =>
    group(
      landscape(FARMLAND, { zenith: '#9cacdc', glow: '#fcc4a0', sun: '#fcc4a0' }),
      rays(800, 190, 0.13),
      [times(3, (i) => dot(800, 190, 84 + i * 22, '#f8784c', 0.12)), dot(800, 190, 68, '#f06c44')],
      [monastery(110, 350, 0.8), prop('willow', 420, 420, 1.3), at(890, 470, signpost(), 1.9)],
      prop('cart', 90, 590, 1.5),
      [at(50, 520, scriptures(9), 1.05, -4), at(108, 520, scriptures(12), 1.05, 2)],
    ),
  home: () =>
    group(
      landscape(FARMLAND, { zenith: '#74b8dc', glow: '#e4f0d4', sun: '#fff4c0' }),
      at(480, 400, waterfall()),
      [
        prop('peach_tree', 90, 440, 2),
        prop('peach_tree', 250, 410, 1.4),
        prop('peach_tree', 720, 410, 1.5),
        prop('peach_tree', 890, 440, 2),
      ],
      stand(HOSTS.forgotten_turtle, 800, 622, -0.82),
      times(40, () => at(random(0, 960), random(0, 620), flat(oval(0, 0, 7, 3.6), '#f48ca8'), 1, random(0, 180))),
    ),
};

/** What lies over the party: a hull that their feet come through, and the river. */
export const FRONTS = {
  boat: () =>
    group(
      form(
        'M30 420Q90 456 380 456T730 418Q722 470 680 488H84Q40 470 30 420Z',
        WOOD,
        3.6,
        line('M44 456Q380 494 718 454', 2.4) + times(11, (i) => dot(130 + i * 50, 468, 2.6, BRIGHT)),
      ),
      form(oval(82, 458, 12, 9), WHITE, 2, dot(78, 458, 4.6)),
      line(
        'M70 514q20 -14 40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0t40 0',
        7,
        '#d8f0f4',
      ),
    ),
  turtle: () => breakers(574, 0) + breakers(618, -60),
};
