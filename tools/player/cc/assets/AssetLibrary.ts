import { AnimationClip } from '../animation/AnimationClip';
import { type Class, classNamed, nameOf } from '../core/classes';
import type { Host } from '../core/host';
import { Component } from '../scene/Component';
import { type Asset, AudioClip, Prefab, SpriteAtlas, SpriteFrame, TTFFont } from './Asset';
import type { AssetRecord, Catalog, FileKind, Scripts } from './catalog';

interface Request {
  readonly files: readonly string[];
  readonly done: (error?: Error) => void;
}

/** Turns the catalog's records into assets, and has the host load the files behind them. */
export class AssetLibrary {
  private readonly assets = new Map<string, Asset>();
  private readonly files = new Map<string, 'loading' | 'loaded' | Error>();
  private readonly requests = new Set<Request>();

  constructor(
    readonly catalog: Catalog,
    private readonly scripts: Scripts,
    private readonly host: Host,
  ) {}

  get isBusy(): boolean {
    return this.requests.size > 0;
  }

  /** Loads the assets and all that they refer to. `done` is called by a later `deliver`, never at once. */
  load(uuids: readonly string[], done: Request['done']): void {
    const files = new Map<string, FileKind>();
    const reached = new Set(uuids);
    for (const uuid of reached) {
      const record = this.record(uuid);
      if ('needs' in record) record.needs.forEach((needed) => reached.add(needed));
      if ('file' in record) files.set(record.file, record.kind);
    }
    for (const [file, kind] of files) {
      // A file that failed is tried again.
      if (typeof this.files.get(file) === 'string') continue;
      this.files.set(file, 'loading');
      this.host.loadFile(kind, file, (error) => this.files.set(file, error ?? 'loaded'));
    }
    this.requests.add({ files: [...files.keys()], done });
  }

  deliver(): void {
    if (!this.isBusy) return;
    for (const request of [...this.requests]) {
      const states = request.files.map((file) => this.files.get(file));
      if (states.includes('loading')) continue;
      this.requests.delete(request);
      request.done(states.find((state) => typeof state === 'object'));
    }
  }

  get(uuid: string): Asset {
    const asset = this.assets.get(uuid) ?? this.create(this.record(uuid));
    this.assets.set(uuid, asset);
    return asset;
  }

  /** The class for a saved `__type__`. A script's component is found only by the id from its .meta. */
  classOf<T = Component>(type: string): Class<T> {
    const script = this.scripts[type];
    if (script) {
      const components = Object.values(script).filter(
        (value) => value?.prototype instanceof Component && nameOf(value),
      );
      if (components.length !== 1)
        throw new Error(`The script with id ${type} must export exactly one @ccclass component.`);
      return components[0];
    }
    const named = classNamed(type);
    if (type.startsWith('cc.') && !named) throw new Error(`The built-in player lacks ${type}.`);
    if (!named || (!type.startsWith('cc.') && named.prototype instanceof Component)) {
      throw new Error(`No script's .meta has the id ${type}.`);
    }
    return named as Class<T>;
  }

  private record(uuid: string): AssetRecord {
    const record = this.catalog.assets[uuid];
    if (!record) throw new Error(`No asset's .meta has the uuid ${uuid}.`);
    return record;
  }

  private create(record: AssetRecord): Asset {
    switch (record.kind) {
      case 'graph':
        return new Prefab(record.name, record.objects);
      case 'animation':
        return new AnimationClip(record.name, record.objects);
      case 'atlas':
        return new SpriteAtlas(
          record.name,
          record.needs.map((uuid) => this.get(uuid) as SpriteFrame),
        );
      case 'image':
        return new SpriteFrame(record.name, record.file, record.frame);
      case 'font':
        return new TTFFont(record.name, record.file);
      case 'audio':
        return new AudioClip(record.name, record.file);
      case 'unsupported':
        throw new Error(`The built-in player cannot load ${record.name}: it lacks ${record.what}.`);
    }
  }
}
