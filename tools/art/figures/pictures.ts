import { FEET, FIGURE_SIZE } from '../../../assets/scripts/data/puppets';
import { centred } from '../brush';
import type { Picture } from '../brush/picture';
import { at, flip } from '../brush/svg';
import type { Figure } from './figure';
import { medallion, portrait, type PortraitFrame } from './portrait';

type Facing = 'left' | 'right';

const PORTRAIT_SIZE = 104;
const AVATAR_SIZE = 96;

const turn = (facing: Facing, body: string): string => (facing === 'left' ? flip(body) : body);

export const standing = (figure: Figure, facing: Facing): string =>
  at(FIGURE_SIZE / 2, FIGURE_SIZE - FEET, turn(facing, figure.body()), figure.scale);

/** The two frames of a fighter: `<id>` for the battle and `portrait_<id>` for lists. */
export const fighterPictures = (id: string, figure: Figure, facing: Facing, frame: PortraitFrame): Picture[] => [
  {
    name: id,
    width: FIGURE_SIZE,
    height: FIGURE_SIZE,
    trim: true,
    draw: () => standing(figure, facing),
  },
  centred(`portrait_${id}`, PORTRAIT_SIZE, () => turn(facing, portrait(figure, frame))),
];

export const avatarPicture = (figure: Figure): Picture => centred('avatar', AVATAR_SIZE, () => medallion(figure));
