import { ASSETS_DIR } from '../../../tools/creator/assetFiles';
import { readExpandedFiles } from '../../project/checks/savedFiles';

/** Each scene and prefab that the game ships, as a list of objects with its nested prefabs filled in. */
export const shippedFiles = () => readExpandedFiles(ASSETS_DIR).map(({ entries }) => entries);
