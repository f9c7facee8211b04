import type { Sprite } from 'cc';
import { LANGUAGES } from '../../assets/scripts/data/text';
import { charactersOf } from '../../tools/fonts/faces';
import { director } from '../../tools/player/cc';
import { HeadlessHost } from '../../tools/player/jest/HeadlessHost';
import { clock, Sitting } from './Sitting';
import { saveWith } from './saves';

/** Stands for the network. It knows each file by its path in its bundle. */
class Network {
  readonly here = new Set<string>();
  readonly held: (() => void)[] = [];
  slow = /^$/;
  broken = /^$/;

  constructor() {
    const pathOf = (file: string) => file.replace(/^(resources|bundles\/\w+)\/|\.\w+$/g, '');
    Object.assign(HeadlessHost.prototype, {
      loadFile: (_kind: string, file: string, done: (error?: Error) => void) => {
        const arrive = () => (this.here.add(pathOf(file)), done());
        if (this.broken.test(pathOf(file))) done(new Error('offline'));
        else if (this.slow.test(pathOf(file))) this.held.push(arrive);
        else arrive();
      },
      unloadImage: (file: string) => this.here.delete(pathOf(file)),
    });
  }
}
