import { picturesFrom } from '../parts';

export const leaderPicture = picturesFrom('atlases/leader');
