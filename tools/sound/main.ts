import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMp3Encoder } from 'wasm-media-encoders';
import { ASSETS_DIR } from '../creator/assetFiles';
import { syncMetas } from '../creator/meta';
import { EFFECTS } from './effects';
import { music } from './music';
import { SAMPLE_RATE_HZ } from './track';

const FOLDER = join(ASSETS_DIR, 'resources/sounds');
const KILOBITS_PER_SECOND = 32;

async function main(): Promise<void> {
  const encoder = await createMp3Encoder();
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, play] of Object.entries({ ...EFFECTS, music })) {
    // Left alone, the encoder lowers the sample rate, which lengthens the silence before every sound.
    encoder.configure({
      sampleRate: SAMPLE_RATE_HZ,
      outputSampleRate: SAMPLE_RATE_HZ,
      channels: 1,
      bitrate: KILOBITS_PER_SECOND,
    });
    // The encoder reuses its buffer, so the body is copied before the tail is asked for.
    const mp3 = Buffer.concat([Buffer.from(encoder.encode([play()])), encoder.finalize()]);
    writeFileSync(join(FOLDER, `${name}.mp3`), mp3);
    console.log(`sounds/${name}.mp3: ${Math.ceil(mp3.length / 1024)} KB`);
  }
  syncMetas();
}

void main();
