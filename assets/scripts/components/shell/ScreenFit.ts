import { _decorator, Component, ResolutionPolicy, screen, UITransform, view, Widget } from 'cc';
import { viewOf } from './spawn';

const { ccclass, property } = _decorator;

const DESIGN_WIDTH = 720;
const DESIGN_HEIGHT = 1280;

/** A tall window gives the game more height. A wide one gives it more width, up to a limit, and centres it. */
@ccclass('ScreenFit')
export class ScreenFit extends Component {
  @property({ type: UITransform, tooltip: 'Holds the game, and is kept as wide as the window allows' })
  private frame: UITransform = null!;
  @property({ tooltip: 'In pixels: the width of the backdrops. A wider window has bars at its sides' })
  private widest = 960;

  private above = 0;

  /** Keeps a strip free above the frame. On a short screen all shrinks a little, so the frame loses no height. */
  leaveAbove(height: number): void {
    if (height === this.above) return;
    this.above = viewOf(this.frame.node, Widget).top = height;
    this.fit();
  }

  protected onEnable(): void {
    screen.on('window-resize', this.fit, this);
    this.fit();
  }

  protected onDisable(): void {
    screen.off('window-resize', this.fit, this);
  }

  private fit(): void {
    const { width, height } = screen.windowSize;
    const leastHeight = DESIGN_HEIGHT + this.above;
    const tall = height * DESIGN_WIDTH >= width * leastHeight;
    const policy = tall ? ResolutionPolicy.FIXED_WIDTH : ResolutionPolicy.FIXED_HEIGHT;
    view.setDesignResolutionSize(DESIGN_WIDTH, leastHeight, policy);
    this.frame.width = Math.min(view.getVisibleSize().width, this.widest);
  }
}
