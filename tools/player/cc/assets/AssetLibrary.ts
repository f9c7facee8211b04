import { AnimationClip } from '../animation/AnimationClip';
import { type Class, classNamed, nameOf } from '../core/classes';
import type { Host } from '../core/host';
import { Component } from '../scene/Component';
import { type Asset, AudioClip, Prefab, SpriteAtlas, SpriteFrame, TTFFont } from './Asset';
import { type AssetRecord, type Catalog, type FileKind, needsOf, reachedFrom, recordOf, type Scripts } from './catalog';
import { Files } from './Files';

type Done = (error?: Error) => void;

/** Turns the catalog's records into assets, has the files behind them loaded, and frees those that are let go. */
export class AssetLibrary {
  private readonly assets = new Map<string, Asset>();
  private readonly classes = new Map<string, Class>();
  private readonly files: Files;
  private readonly released = new Set<Asset>();

  constructor(
    public catalog: Catalog,
    private readonly scripts: Scripts,
    private readonly host: Host,
  ) {
    this.files = new Files(host);
  }

  get isBusy(): boolean {
    return this.files.isBusy;
  }

  /** Loads the assets and all that they refer to. `done` is called by `deliver`, never at once. */
  load(uuids: readonly string[], done: Done): void {
    const records = Array.from(reachedFrom(this.catalog, uuids), (uuid) => recordOf(this.catalog, uuid));
    const files = records.flatMap((record) => ('file' in record ? [[record.file, record.kind] as const] : []));
    this.files.load(new Map<string, FileKind>(files), done);
  }

  /** Adds a part to the catalog, if it was left out. */
  loadPart(name: string, done: Done): void {
    const file = this.catalog.parts?.[name];
    if (!file) return this.load([], done);
    this.files.load(new Map([[file, 'part']]), (error) => {
      const part = this.host.takePart?.(file);
      const { assets, bundles } = this.catalog;
      if (part) {
        const added = { assets: { ...part.assets, ...assets }, bundles: { ...part.bundles, ...bundles } };
        this.catalog = { ...this.catalog, ...added };
      }
      done(error);
    });
  }

  deliver(): void {
    if (this.released.size > 0) this.freeReleased();
    this.files.deliver();
  }

  get(uuid: string): Asset {
    const known = this.assets.get(uuid);
    if (known) return known;
    const record = recordOf(this.catalog, uuid);
    const asset = this.create(record);
    asset._uuid = uuid;
    this.assets.set(uuid, asset);
    for (const needed of needsOf(record)) this.get(needed).addRef();
    return asset;
  }

  /** It is freed before the next frame, unless something refers to it by then. */
  tryRelease(asset: Asset): void {
    this.released.add(asset);
  }

  /** The class for a saved `__type__`. */
  classOf<T = Component>(type: string): Class<T> {
    if (!this.classes.has(type)) this.classes.set(type, this.findClass(type));
    return this.classes.get(type) as Class<T>;
  }

  /** A script's component is found only by the id from its .meta. */
  private findClass(type: string): Class {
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
    return named;
  }

  private freeReleased(): void {
    const images = new Set<string>();
    for (const asset of this.released) {
      this.released.delete(asset);
      if (asset.refCount > 0 || !asset.isValid) continue;
      asset.isValid = false;
      this.assets.delete(asset._uuid);
      if (asset instanceof SpriteFrame) images.add(asset._file);
      for (const needed of needsOf(recordOf(this.catalog, asset._uuid))) this.get(needed).decRef();
    }
    for (const asset of this.assets.values()) if (asset instanceof SpriteFrame) images.delete(asset._file);
    for (const file of images) this.files.unloadImage(file);
  }

  private create(record: AssetRecord): Asset {
    switch (record.kind) {
      case 'graph':
        return new Prefab(record.name, record);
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
