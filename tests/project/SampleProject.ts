import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeAsset } from '../../tools/creator/assetFiles';
import { writeAtlas } from '../../tools/creator/atlas';
import { generate } from '../../tools/layouts/generator/generate';
import { asset, label, node, prefab, ref, scene, script, sprite } from '../../tools/layouts/language';
import type { Entry } from './checks/savedFiles';

export const SCENE = 'scenes/Main.scene';
export const PREFAB = 'prefabs/Coin.prefab';

export const PURSE_SCRIPT = `
  export class Purse extends Component {
    @property(Label) private amount: Label = null!;
    @property({ type: Prefab, tooltip: 'Flies in' }) private coin: Prefab = null!;
    @property({ type: [Node], tooltip: 'Lit in order' }) private icons: Node[] = [];
    @property({ type: Node, tooltip: 'May be empty' }) private glow: Node | null = null;
    @property({ tooltip: 'For any sum' }) private rollSeconds = 0.5;
  }`;

export function sampleLayouts(amountText = '0') {
  const purse = script('Purse', {
    icons: [ref('Icon')],
    amount: ref('Amount', 'cc.Label'),
    coin: asset.prefab('Coin'),
  });
  return [
    scene('Main', [
      node('Purse', { size: [200, 60], widget: { top: 20, left: 10 }, components: [purse] }, [
        node('Icon', { components: [sprite('atlases/ui/coin')] }),
        node('Amount', { components: [label(amountText, { font: 'fonts/text', size: 24 })] }),
      ]),
    ]),
    prefab('Coin', node('Coin', { components: [sprite('atlases/ui/coin')] })),
  ];
}

/** A small, faultless project in a temporary folder. */
export class SampleProject {
  readonly dir = mkdtempSync(path.join(tmpdir(), 'sample-project-'));
  readonly assetsDir = path.join(this.dir, 'assets');

  constructor() {
    const coin = {
      name: 'coin',
      x: 2,
      y: 2,
      width: 20,
      height: 24,
      rawWidth: 32,
      rawHeight: 30,
      trimLeft: 1,
      trimTop: 2,
    };
    writeAtlas('resources/atlases/ui', Buffer.alloc(0), { width: 64, height: 64 }, [coin], this.assetsDir);
    this.write('resources/fonts/text.ttf', '');
    this.write('scripts/Purse.ts', PURSE_SCRIPT);
    generate(this.dir, sampleLayouts());
  }

  read(assetPath: string) {
    return readFileSync(path.join(this.assetsDir, assetPath), 'utf8');
  }

  write(assetPath: string, text: string) {
    writeAsset(assetPath, text, this.assetsDir);
  }

  remove(assetPath: string) {
    rmSync(path.join(this.assetsDir, assetPath));
  }

  /** The first object in a scene or prefab that has this field, or this value in it. */
  find(assetPath: string, field: string, value?: unknown) {
    return findEntry(JSON.parse(this.read(assetPath)), field, value);
  }

  /** Changes that object, as the editor or a bad merge might. */
  change(assetPath: string, [field, value]: [string, unknown?], changes: Record<string, unknown>) {
    const entries = JSON.parse(this.read(assetPath));
    Object.assign(findEntry(entries, field, value), changes);
    this.write(assetPath, JSON.stringify(entries, null, 2));
  }

  dispose() {
    rmSync(this.dir, { recursive: true });
  }
}

function findEntry(entries: Entry[], field: string, value: unknown) {
  const entry = entries.find((other) => (value === undefined ? field in other : other[field] === value));
  if (!entry) throw new Error(`Nothing has ${field} ${value ?? ''}`);
  return entry;
}
