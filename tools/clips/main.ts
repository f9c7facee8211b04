import { ASSETS_DIR, writeAsset } from '../creator/assetFiles';
import { syncMetas } from '../creator/meta';
import { CLIPS } from '.';
import { clipPath, clipText } from './clip';

for (const clip of CLIPS) writeAsset(clipPath(clip), clipText(clip), ASSETS_DIR);
syncMetas();
console.log(`Wrote ${CLIPS.length} clips to assets/animations`);
