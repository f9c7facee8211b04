import { _decorator, Component, Node } from 'cc';
import { AILMENTS } from '../../data/duel/move';
import { COMMON, type Visual } from '../../data/visuals';
import { isFoe, type Mark } from '../../rules/systems/duel';
import { Callout, type CallKind } from '../effects/Callout';
import { EffectLayer } from '../effects/EffectLayer';
import { shake } from '../effects/shake';
import { requests, type SoundName } from '../shell/requests';
import { DuelField } from './DuelField';
import { FighterSums } from './FighterSums';
import { markWords } from './words';

const { ccclass, property } = _decorator;

export type Amount = Extract<Mark, { amount: number }>;
export type News = Exclude<Mark, Amount>;

/** What is called out, from the least news up. */
const CALLS: readonly CallKind[] = ['skill', 'rule', 'answer'];

const LOOKS: Record<News['kind'], { call: CallKind; visual?: Visual; sound?: SoundName }> = {
  condition: { call: 'skill' },
  festered: { call: 'skill', visual: COMMON.poison },
  cured: { call: 'skill', visual: COMMON.boon },
  resisted: { call: 'rule' },
  shelled: { call: 'rule' },
  unplugged: { call: 'rule' },
  raised: { call: 'rule' },
  disguised: { call: 'rule', visual: COMMON.smoke },
  overheard: { call: 'rule', sound: 'refuse' },
  fooled: { call: 'rule', visual: COMMON.smoke, sound: 'refuse' },
  shattered: { call: 'answer', visual: COMMON.shatter, sound: 'crit' },
  quelled: { call: 'answer', visual: COMMON.shatter, sound: 'crit' },
  unmasked: { call: 'answer', visual: COMMON.smoke, sound: 'crit' },
};

function visualOf(mark: News): Visual | undefined {
  if (mark.kind !== 'condition') return LOOKS[mark.kind].visual;
  return AILMENTS.some((ailment) => ailment === mark.condition) ? COMMON.bane : COMMON.boon;
}

function sound(name: SoundName): void {
  requests.emit({ type: 'PlaySound', sound: name });
}

/** Shows what a move has done, once it has arrived: the numbers, the flinch, and the name of what else befell. */
@ccclass('Landings')
export class Landings extends Component {
  @property(DuelField) private field: DuelField = null!;
  @property({ type: EffectLayer, tooltip: 'Over the fighters' }) private layer: EffectLayer = null!;
  @property({ type: [FighterSums], tooltip: 'One for each slot, in any order' }) private sums: FighterSums[] = [];
  @property({ type: Callout, tooltip: "Names a turn's chief news" }) private callout: Callout = null!;
  @property({ type: Node, tooltip: 'What a heavy blow shakes' }) private ground: Node = null!;

  /** `sum` is this amount and those of its kind that came before it in the turn. */
  showAmount({ slot, kind }: Amount, sum: number, heavy: boolean): void {
    const fighter = this.field.fighterAt(slot);
    const sums = this.sums.find((each) => each.slot === slot);
    sums?.node.setPosition(fighter.node.position);
    sums?.[kind].show(sum, heavy);
    if (kind === 'heal') sound('heal');
    if (kind !== 'damage') return;
    fighter.figure.hurt(heavy);
    if (heavy) shake(this.ground);
    sound(!fighter.isStanding ? 'fall' : heavy ? 'crit' : isFoe(slot) ? 'hit' : 'hurt');
  }

  showNews(marks: readonly News[]): void {
    for (const mark of marks) {
      const visual = visualOf(mark);
      if (visual) this.layer.play(visual, this.field.fighterAt(mark.slot).spot);
    }
    const rank = ({ kind }: News): number => CALLS.indexOf(LOOKS[kind].call);
    const chief = marks.find((mark) => marks.every((other) => rank(other) <= rank(mark)));
    if (!chief) return;
    const look = LOOKS[chief.kind];
    this.callout.call(markWords(chief), look.call);
    if (look.sound) sound(look.sound);
  }
}
