import { _decorator, Component, Label } from 'cc';
import type { TextKey } from '../../data/text';
import type { TotalId } from '../../data/totals';
import { SCRIPTURE_STAGE, type GameState } from '../../rules/core';
import { beatenAt, dayAt, journeyOf } from '../../rules/systems/ending';
import { words } from '../text/words';
import { LedgerTile } from './LedgerTile';
import { dayOfWinning } from './taleWords';

const { ccclass, property } = _decorator;

type Figure = readonly [caption: TextKey, value: number];

/** The most telling first, since the page may not hold them all. What never happened is left out. */
function figuresOf(state: GameState): Figure[] {
  const { totals, heroes, species } = journeyOf(state);
  const counted = (...ids: TotalId[]): Figure[] => ids.map((id) => [`statistic.${id}`, totals[id]]);
  const figures: Figure[] = [
    ['ending.figure.days', dayOfWinning(state, SCRIPTURE_STAGE)],
    ['ending.figure.lives', totals.rebirths + 1],
    ...counted('wins', 'losses', 'kills', 'levelsTrained'),
    ['ending.figure.gold', totals.battleGold + totals.passiveGold + totals.saleGold],
    ['ending.figure.heroes', heroes],
    ['ending.figure.species', species],
    ...counted('vowsKept', 'relicsPicked', 'revivals', 'sheep', 'sips', 'breakthroughs', 'casts', 'crits', 'drops'),
  ];
  return figures.filter(([, value]) => value > 0);
}

/** The player's own journey in figures. */
@ccclass('LedgerPage')
export class LedgerPage extends Component {
  @property(Label) private noteLabel: Label = null!;
  @property({ type: [LedgerTile], tooltip: 'Filled in order, the most telling figure first. Spare ones are hidden' })
  private tiles: LedgerTile[] = [];

  show(state: GameState): void {
    const { at } = journeyOf(state);
    const isLate = at !== beatenAt(state, SCRIPTURE_STAGE);
    this.noteLabel.string = words(isLate ? 'ending.ledger.later' : 'ending.ledger.then', { day: dayAt(at) });
    const figures = figuresOf(state);
    this.tiles.forEach((tile, index) => {
      tile.node.active = index < figures.length;
      if (tile.node.active) tile.show(...figures[index]);
    });
  }
}
