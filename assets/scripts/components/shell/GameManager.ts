import { _decorator, CCString, Component, director, game, Game, Label, Node } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { askToPersist, awaitFontsInFull, onUncaughtError, reloadWhenGraphicsAreLost } from '../../state/platform';
import { canSpell, fetchWholeFace } from '../text/face';
import { shareLabelMaterial } from '../text/labelMaterial';
import { words } from '../text/words';
import { retryDownloads } from './downloads';
import { releaseIdleSheets } from './releasing';
import { requests } from './requests';
import { travelTo } from './scenes';
import { fetchLaterSheets, fetchRegion, hasSheets, isNewGame, roadSheets } from './sheets';

const { ccclass, property } = _decorator;

const INCOME_SECONDS = 1;
const ASSET_SECONDS = 1;
const FRAME_RATE = 60;
const SAVER_FRAME_RATE = 20;

function saveNow(): void {
  GlobalThis.advanceTo(Date.now());
  GlobalThis.save();
}

function openGame(): void {
  GlobalThis.open(Date.now());
  onUncaughtError((message) => GlobalThis.stop({ cause: 'error', message }));
  reloadWhenGraphicsAreLost(saveNow);
  awaitFontsInFull();
  askToPersist();
  shareLabelMaterial();
}

/** One in each scene. It opens the game, keeps its income and autosave running, and sees it through hiding and showing. */
@ccclass('GameManager')
export class GameManager extends Component {
  @property({ type: Node, tooltip: 'Everything that the player sees. It stays inactive until the pictures are in.' })
  private screen: Node = null!;
  @property({ type: Node, tooltip: 'The part of the screen that goes dark when the game halts' })
  private content: Node = null!;
  @property({ type: Label, tooltip: "Shown in the screen's place until then" }) private loadingLabel: Label = null!;
  @property({ type: [CCString], tooltip: "This scene's own atlases, by their paths in their bundles" })
  private sheets: string[] = [];
  @property({ tooltip: 'Seconds between autosaves' }) private autosaveSeconds = 10;

  private isLoading = true;
  /** A new game is first shown with the small cut of the text face, and fetches the rest from then on. */
  private hasShown = false;
  /** Since the last tick. A scene with a fight or a map in it moves the clock itself, and far more often. */
  private idleSeconds = 0;

  private get showsRoad(): boolean {
    return director.getScene()?.name === 'Main';
  }

  protected onLoad(): void {
    if (!GlobalThis.isOpen) openGame();
    this.loadingLabel.string = words('game.loading');
  }

  protected start(): void {
    this.fetchAssets();
  }

  protected onEnable(): void {
    game.on(Game.EVENT_HIDE, saveNow, this);
    game.on(Game.EVENT_SHOW, this.tick, this);
    GlobalThis.on('Ticked', () => (this.idleSeconds = 0), this);
    GlobalThis.on('SettingsChanged', this.setFrameRate, this);
    GlobalThis.on('Halted', () => (this.content.active = false), this);
    GlobalThis.on('Closing', this.startAfresh, this);
    requests.on('PicturesArrived', this.fetchAssets, this);
    this.schedule(this.tendAssets, ASSET_SECONDS);
    this.schedule(this.tickIfIdle, INCOME_SECONDS);
    this.schedule(saveNow, this.autosaveSeconds);
    this.schedule(this.workOffBacklog);
    this.setFrameRate();
  }

  protected onDisable(): void {
    game.off(Game.EVENT_HIDE, saveNow, this);
    game.off(Game.EVENT_SHOW, this.tick, this);
    GlobalThis.off(this);
    requests.off(this);
    this.unscheduleAllCallbacks();
  }

  protected lateUpdate(seconds: number): void {
    this.idleSeconds += seconds;
    // Whoever gets ahead of the whole face waits for it, and is never shown a text with holes in it.
    if (this.isLoading || canSpell(this.screen)) return;
    this.isLoading = true;
    this.hideScreen();
  }

  /** Asks for what the scene waits for, and then for what follows. Asking for a sheet is also what keeps it. */
  private fetchAssets(): void {
    const road = this.showsRoad ? GlobalThis.game : undefined;
    const isOpening = !this.hasShown && road !== undefined && isNewGame(road) && !GlobalThis.halt;
    const hasFace = isOpening || fetchWholeFace();
    const hasPictures = hasSheets([...this.sheets, ...(road ? roadSheets(road) : [])]);
    if (this.isLoading) {
      if (hasFace && hasPictures) this.showScreen();
      return;
    }
    if (road) fetchRegion(road.stage.level.region);
    if (hasFace) fetchLaterSheets(road !== undefined);
  }

  private showScreen(): void {
    this.isLoading = false;
    this.hasShown = true;
    this.loadingLabel.node.active = false;
    this.content.active = !GlobalThis.halt;
    this.screen.active = true;
    this.fetchAssets();
  }

  private hideScreen(): void {
    this.screen.active = false;
    this.loadingLabel.node.active = true;
  }

  private tendAssets(): void {
    if (retryDownloads() && this.isLoading) this.loadingLabel.string = words('game.load_failed');
    this.fetchAssets();
    releaseIdleSheets(this.screen);
  }

  private startAfresh(): void {
    this.hideScreen();
    travelTo('Main');
  }

  private setFrameRate(): void {
    const wanted = GlobalThis.settings.batterySaver ? SAVER_FRAME_RATE : FRAME_RATE;
    if (game.frameRate !== wanted) game.frameRate = wanted;
  }

  /** Timers drop time and stop while hidden, so they only say when to look at the clock. */
  private tick(): void {
    GlobalThis.yieldToOtherTab();
    GlobalThis.advanceTo(Date.now());
  }

  private tickIfIdle(): void {
    if (this.idleSeconds < INCOME_SECONDS / 2) GlobalThis.yieldToOtherTab();
    else this.tick();
  }

  private workOffBacklog(): void {
    GlobalThis.workOffBacklog(Date.now());
  }
}
