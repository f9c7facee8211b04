import { _decorator, Component, ResolutionPolicy, screen, UITransform, view } from 'cc';

const { ccclass, property } = _decorator;

const DESIGN_WIDTH = 720;
const DESIGN_HEIGHT = 1280;

/** A tall window gives the game more height. A wide one gives it more width, up to a limit, and centres it. */
@ccclass('ScreenFit')
export class ScreenFit extends Component {
  @property(UITransform) private frame: UITransform = null!;
  @property({ tooltip: 'The width of the backdrops' }) private widest = 960;

  protected onEnable(): void {
    screen.on('window-resize', this.fit, this);
    this.fit();
  }

  protected onDisable(): void {
    screen.off('window-resize', this.fit, this);
  }

  private fit(): void {
    const { width, height } = screen.windowSize;
    const tall = height * DESIGN_WIDTH >= width * DESIGN_HEIGHT;
    const policy = tall ? ResolutionPolicy.FIXED_WIDTH : ResolutionPolicy.FIXED_HEIGHT;
    view.setDesignResolutionSize(DESIGN_WIDTH, DESIGN_HEIGHT, policy);
    this.frame.width = Math.min(view.getVisibleSize().width, this.widest);
  }
}
