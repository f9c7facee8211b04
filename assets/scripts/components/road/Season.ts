import { _decorator, Component, Sprite } from 'cc';
import { LIGHTS, type Drift, type LightId } from '../../data/east/lights';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

const SHEET = 'east/scenery';
const [WIDTH, HEIGHT] = [960, 620];
/** Steps by these never fall into rows, so the motes are spread evenly with no dice. */
const [ACROSS, DOWN] = [0.618, 0.755];

const wrapped = (share: number): number => share - Math.floor(share);

/** The sky of a leg of the road east, and what drifts through it. On the way west it is inactive, and costs nothing. */
@ccclass('Season')
export class Season extends Component {
  @property(Sprite) private sky: Sprite = null!;
  @property({ type: [Sprite], tooltip: 'Petals, leaves or snow, all alike' }) private motes: Sprite[] = [];

  private drift: Drift | undefined;
  private seconds = 0;

  show(light: LightId | undefined): void {
    this.node.active = this.sky.node.active = light !== undefined;
    if (!light) return;
    this.drift = GlobalThis.settings.reducedMotion ? undefined : LIGHTS[light].drift;
    this.sky.spriteFrame = pictures.later(SHEET, `sky_${light}`);
    const frame = this.drift ? pictures.later(SHEET, this.drift.mote) : null;
    for (const mote of this.motes) mote.spriteFrame = frame;
    this.update(0);
  }

  protected update(deltaSeconds: number): void {
    if (!this.drift) return;
    const { leftwards, downwards, sway } = this.drift;
    this.seconds += deltaSeconds;
    this.motes.forEach(({ node }, index) => {
      const travelled = this.seconds * (0.7 + 0.15 * (index % 5));
      const swing = sway * Math.sin(travelled * 1.6 + index);
      const x = wrapped(index * ACROSS - (travelled * leftwards) / WIDTH) - 0.5;
      const y = wrapped(index * DOWN + (travelled * downwards) / HEIGHT);
      node.setPosition(x * WIDTH + swing, -y * HEIGHT);
      node.angle = swing * 2;
    });
  }
}
