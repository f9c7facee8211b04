import { ccclass } from '../core/classes';
import type { Voice } from '../core/host';
import { runtime } from '../core/runtime';
import { clamp } from '../core/values';
import { watched } from '../core/watched';
import { Component } from '../scene/Component';
import type { AudioClip } from './Asset';

@ccclass('cc.AudioSource')
export class AudioSource extends Component {
  @watched() clip: AudioClip | null = null;
  @watched() loop = false;
  @watched() volume = 1;
  @watched() playOnAwake = true;
  private voice: Voice | null = null;
  private paused = false;

  get playing(): boolean {
    return this.voice !== null && !this.voice.ended && !this.paused;
  }

  onEnable(): void {
    if (this.playOnAwake && !this.playing) this.play();
  }

  onDisable(): void {
    this.pause();
  }

  /** Resumes a paused clip, and starts a playing one again from its beginning. */
  play(): void {
    if (this.paused) this.voice?.resume();
    else {
      this.stop();
      this.voice = this.clip && runtime().host.play(this.clip, this.volume, this.loop);
    }
    this.paused = false;
  }

  pause(): void {
    if (!this.playing) return;
    this.voice?.pause();
    this.paused = true;
  }

  stop(): void {
    this.pause();
    this.voice = null;
    this.paused = false;
  }

  playOneShot(clip: AudioClip, volumeScale = 1): void {
    runtime().host.play(clip, this.volume * volumeScale, false);
  }

  _changed(key: string): void {
    if (key === 'clip') this.stop();
    this.volume = clamp(this.volume, 0, 1);
    this.voice?.adjust(this.volume, this.loop);
  }
}
