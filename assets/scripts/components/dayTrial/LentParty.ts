import { _decorator, Component, Label } from 'cc';
import { castingOf, type Attempt } from '../../rules/systems/dayTrial';
import { strategyWords } from '../heroes/strategyWords';
import { HeroColumn } from '../rehearsal/HeroColumn';
import { heroName } from '../rehearsal/tryouts';
import { showProse } from '../text/prose';
import { words } from '../text/words';
import { LentPiece } from './LentPiece';

const { ccclass, property } = _decorator;

/** An entry on show: who stands where and how he does, what he wears, and who holds his skill back. */
@ccclass('LentParty')
export class LentParty extends Component {
  @property({ type: [HeroColumn], tooltip: 'One for each place, the front first' }) private columns: HeroColumn[] = [];
  @property({ type: [LentPiece], tooltip: 'One under each column, the front place first' })
  private pieces: LentPiece[] = [];
  @property({ type: Label, tooltip: 'Lists who holds his skill back. Hidden if nobody does' })
  private castingsLabel: Label = null!;

  onPress(action: (place: number, about: 'hero' | 'gear') => void): void {
    this.columns.forEach((column, place) => column.onPress(() => action(place, 'hero')));
    this.pieces.forEach((piece, place) => piece.onPress(() => action(place, 'gear')));
  }

  show({ entry, fought }: Attempt): void {
    const figures = fought.heroes;
    entry.party.forEach((id, place) => {
      this.columns[place].seat(id, false);
      this.columns[place].show(figures[place], fought.trials);
      this.pieces[place].show(entry.gear[place]);
    });
    const castings = entry.party
      .filter((id) => castingOf(entry, id).strategy !== 'when_ready')
      .map((id) => words('day_trial.casting', { hero: heroName(id), strategy: strategyWords(castingOf(entry, id)) }));
    showProse(this.castingsLabel, castings.length > 0 && castings.join('\n'));
  }
}
