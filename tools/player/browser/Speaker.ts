import type { Voice } from '../cc/core/host';

const DECODING_RATE_HZ = 44_100;
const SILENCE: Voice = { ended: true, adjust() {}, pause() {}, resume() {} };

/** Web Audio. Browsers allow sound only after a gesture: until then music waits, and effects are dropped. */
export class Speaker {
  private readonly buffers = new Map<string, AudioBuffer>();
  private context?: AudioContext;
  private muted = false;
  private readonly unlocked = new Promise<AudioContext>((resolve) => {
    // Captured, so that the tap that unlocks sound can itself be heard; and repeated, as a call suspends it on iOS.
    const unlock = (): void => {
      resolve((this.context ??= new AudioContext()));
      this.setMuted(this.muted);
    };
    window.addEventListener('pointerup', unlock, { capture: true });
  });

  async add(file: string, bytes: ArrayBuffer): Promise<void> {
    // An offline context needs no gesture, so decoding early logs no warning.
    this.buffers.set(file, await new OfflineAudioContext(1, 1, DECODING_RATE_HZ).decodeAudioData(bytes));
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    void (muted ? this.context?.suspend() : this.context?.resume());
  }

  play(file: string, volume: number, loop: boolean): Voice {
    const buffer = this.buffers.get(file);
    if (!buffer || (!loop && (!this.context || this.muted))) return SILENCE;
    return new BufferVoice(this.unlocked, buffer, volume, loop);
  }
}

class BufferVoice implements Voice {
  ended = false;
  private paused = false;
  private playedSeconds = 0;
  private output?: { source: AudioBufferSourceNode; gain: GainNode; startedAt: number };

  constructor(
    private readonly unlocked: Promise<AudioContext>,
    private readonly buffer: AudioBuffer,
    private volume: number,
    private loop: boolean,
  ) {
    this.resume();
  }

  adjust(volume: number, loop: boolean): void {
    this.volume = volume;
    this.loop = loop;
    if (!this.output) return;
    this.output.gain.gain.value = volume;
    this.output.source.loop = loop;
  }

  pause(): void {
    this.paused = true;
    if (!this.output) return;
    const { source, startedAt } = this.output;
    this.playedSeconds += source.context.currentTime - startedAt;
    this.output = undefined;
    source.onended = null;
    source.stop();
  }

  resume(): void {
    this.paused = false;
    void this.unlocked.then((context) => {
      if (this.paused || this.output) return;
      const source = new AudioBufferSourceNode(context, { buffer: this.buffer, loop: this.loop });
      const gain = new GainNode(context, { gain: this.volume });
      source.connect(gain).connect(context.destination);
      source.onended = (): void => void (this.ended = true);
      source.start(0, this.playedSeconds % this.buffer.duration);
      this.output = { source, gain, startedAt: context.currentTime };
    });
  }
}
