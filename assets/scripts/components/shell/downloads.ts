// The assets that scripts load by path. Each is fetched from its bundle when first asked for, and again if that fails.
import { assetManager, game, warn, type Asset } from 'cc';
import { bundleOf } from '../../data/bundles';
import { requests } from './requests';

const RETRY_MS = 5000;

type AssetClass<Kind extends Asset> = new () => Kind;

interface Download {
  readonly path: string;
  readonly type: AssetClass<Asset>;
  asset: Asset | null;
  /** These two are by `game.totalTime`. */
  askedAt: number;
  failedAt?: number;
}

const downloads = new Map<string, Download>();

function begin(download: Download): void {
  const fail = (error: Error): void => {
    warn(error);
    download.failedAt = game.totalTime;
  };
  download.failedAt = undefined;
  assetManager.loadBundle(bundleOf(download.path), (bundleError, bundle) => {
    if (bundleError) return fail(bundleError);
    bundle.load(download.path, download.type, (error, asset) => {
      if (error) return fail(error);
      download.asset = asset.addRef();
      requests.emit({ type: 'PicturesArrived' });
    });
  });
}

/** Null until the asset has come. Then every StateView redraws. */
export function fetched<Kind extends Asset>(path: string, type: AssetClass<Kind>): Kind | null {
  let download = downloads.get(path);
  if (!download) {
    download = { path, type, asset: null, askedAt: 0 };
    downloads.set(path, download);
    begin(download);
  }
  download.askedAt = game.totalTime;
  return download.asset as Kind | null;
}

/** Those that are here, by path, and that nothing has asked for in the last `idleMs`. */
export function arrived<Kind extends Asset>(type: AssetClass<Kind>, idleMs = 0): [string, Kind][] {
  return Array.from(downloads.values())
    .filter(({ asset, askedAt }) => asset instanceof type && game.totalTime - askedAt >= idleMs)
    .map(({ path, asset }) => [path, asset as Kind]);
}

/** Says whether there was any failure to try again. */
export function retryDownloads(): boolean {
  const failed = Array.from(downloads.values()).filter(({ failedAt }) => failedAt !== undefined);
  failed.filter(({ failedAt = 0 }) => game.totalTime - failedAt >= RETRY_MS).forEach(begin);
  return failed.length > 0;
}

/** The engine frees it, and all that only it refers to. It is loaded afresh when next asked for. */
export function release(path: string): void {
  downloads.get(path)?.asset?.decRef();
  downloads.delete(path);
}
