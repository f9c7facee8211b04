// Figures held in a pose: a legend's cut-in and grand entrance, and the leader's poses for the maps.
import { HEROES, type HeroId, LEADER } from '../../../assets/scripts/data/heroes';
import type { ElementId } from '../../../assets/scripts/data/elements';
import { FACES, FEET, FIGURE_SIZE } from '../../../assets/scripts/data/puppets';
import { CUT_IN_SIZE } from '../../clips/moments';
import { type Pose, POSES } from '../../clips/poses';
import {
  at,
  BRIGHT,
  clip,
  filter,
  flat,
  flip,
  group,
  INK,
  line,
  mix,
  random,
  times,
  WHITE,
  type Sheet,
} from '../brush';
import { heroFigure } from '../figures/heroes';
import { type Cut, cutUp } from './cut';
import { posed } from './posed';
import { onSquare } from './puppets';

const INKS: Record<ElementId, string> = {
  metal: '#a8741c',
  wood: '#2f6e4e',
  water: '#2c5488',
  fire: '#b8362b',
  earth: '#80543a',
};

const [WIDTH, HEIGHT] = CUT_IN_SIZE;
const STROKE = `M34 22L${WIDTH - 14} 10L${WIDTH - 40} ${HEIGHT - 20}L10 ${HEIGHT - 8}Z`;
const CLOSE_UP = 2.1;
/** The leader, with his cloud and plumes, is tall already. */
const GRAND_SCALES = { leader: 1.05, other: 1.6 };

const standing = (drawing: string, scale = 1): string => at(FIGURE_SIZE / 2, FIGURE_SIZE - FEET, drawing, scale);
const inPlace = (pose: Pose): Pose => ({ ...pose, x: 0, y: 0 });

/** A face, close up, on one stroke of a loaded brush. */
function cutIn(cuts: readonly Cut[], ink: string): string {
  const head = cuts.filter(({ layer }) => layer.joint === 'head').slice(-FACES.length);
  const neck = head[0].layer;
  const figure = at(FIGURE_SIZE / 2 - neck.x, neck.y - FEET, posed(head, { ...POSES.rest, face: 'fierce' }));
  const streak = (): string => line(`M${random(120, 300)} ${random(20, 112)}l${random(120, 220)} -5`, 3, WHITE, 0.3);
  return group(
    filter('dry', at(0, 5, flat(STROKE, INK)) + at(0, -5, flat(STROKE, INK)) + flat(STROKE, ink)),
    clip(
      STROKE,
      flat('M0 0H236L204 130H0Z', mix(ink, BRIGHT, 0.55)) + times(9, streak) + at(112, 116, figure, CLOSE_UP),
    ),
    line(`M20 22L${WIDTH - 8} 10`, 4, BRIGHT) + line(`M${WIDTH - 30} ${HEIGHT - 20}L4 ${HEIGHT - 8}`, 4, BRIGHT),
  );
}

export const legendSheet = (id: HeroId): Sheet => ({
  path: `poses/${id}`,
  get pictures() {
    const cuts = cutUp(id, heroFigure(id));
    const scale = id === LEADER ? GRAND_SCALES.leader : GRAND_SCALES.other;
    return [
      { name: 'cut_in', width: WIDTH, height: HEIGHT, draw: () => cutIn(cuts, INKS[HEROES[id].element]) },
      onSquare('grand', () => standing(flip(posed(cuts, inPlace(POSES.raise))), scale)),
    ];
  },
});

/** For a scene that draws him as one sprite. Each frame can take the place of his whole picture. */
export const WANDERER_SHEET: Sheet = {
  path: 'poses/wanderer',
  get pictures() {
    const cuts = cutUp(LEADER, heroFigure(LEADER));
    return (['wind_up', 'strike', 'raise', 'hurt'] as const).map((name) =>
      onSquare(name, () => standing(posed(cuts, inPlace(POSES[name])))),
    );
  },
};
