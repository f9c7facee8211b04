import { _decorator } from 'cc';
import { puppetSheet } from '../../data/puppets';
import { nextRank } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { isNewGame } from '../shell/sheets';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass } = _decorator;

/** Has the puppets of the chapter's boss and of the next breakthrough's foe at hand, before they are called on. */
@ccclass('NextFoes')
export class NextFoes extends StateView {
  protected readonly triggers: Triggers = ['BattleStarted'];

  protected redraw(): void {
    const { stage, state } = GlobalThis.game;
    if (isNewGame(GlobalThis.game)) return;
    for (const id of [stage.level.boss, nextRank(state)?.foe]) if (id) pictures.sheet(puppetSheet(id));
  }
}
