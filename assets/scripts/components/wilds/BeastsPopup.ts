import { _decorator, Label, Node, Prefab } from 'cc';
import { BOX_SIZE, TEAM_SIZE, TOP_BEAST_LEVEL } from '../../data/wilds/tuning';
import { isAtWork } from '../../rules/systems/base';
import { beastOf, expToGrow, isOnTeam, teamOf, type OwnedBeast } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { traitNames } from '../beasts/traitWords';
import { TextButton } from '../controls/TextButton';
import { ask } from '../popups/openPopup';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { BeastCard } from './BeastCard';
import { BeastCell } from './BeastCell';
import { beastName } from './beastWords';

const { ccclass, property } = _decorator;

function progressOf(beast: OwnedBeast): string {
  const { level, exp, uid } = beast;
  const growth = words(level < TOP_BEAST_LEVEL ? 'wilds.box.exp' : 'wilds.box.grown', {
    level,
    exp,
    need: expToGrow(beast),
  });
  return isAtWork(GlobalThis.state, uid) ? words('wilds.box.at_work', { growth }) : growth;
}

function offerRelease(beast: OwnedBeast): void {
  const { uid, species, level } = beast;
  ask({
    title: 'wilds.release.title',
    loss: () => words('wilds.release.loss', { beast: beastName(species), level, traits: traitNames(beast) }),
    yes: 'wilds.box.release',
    act: () => GlobalThis.dispatch({ type: 'ReleaseBeast', uid }),
  });
}

/** The team and the box. */
@ccclass('BeastsPopup')
export class BeastsPopup extends StateView {
  @property({ type: [BeastCell], tooltip: 'The team, the companion first' }) private teamCells: BeastCell[] = [];
  @property({ type: Prefab, tooltip: 'One is made for each beast in the box' }) private cellPrefab: Prefab = null!;
  @property(Node) private grid: Node = null!;
  @property(Label) private boxLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown while the box is empty' }) private emptyNote: Node = null!;
  @property(BeastCard) private card: BeastCard = null!;
  @property({ type: Node, tooltip: 'Hidden until a beast is chosen' }) private actions: Node = null!;
  @property(TextButton) private moveButton: TextButton = null!;
  @property(TextButton) private releaseButton: TextButton = null!;

  protected readonly triggers: Triggers = ['BeastsChanged'];
  private chosenUid = 0;

  protected redraw(): void {
    const { state } = GlobalThis;
    const { beasts } = state.wilds;
    const team = teamOf(state);
    const boxed = beasts.filter(({ uid }) => !isOnTeam(state, uid));
    const chosen: OwnedBeast | undefined = beastOf(state, this.chosenUid) ?? team.concat(boxed)[0];
    const boxCells = rowsOf(this.grid, this.cellPrefab, BeastCell, boxed.length);
    this.teamCells.forEach((cell, index) => this.fill(cell, team[index], chosen));
    boxCells.forEach((cell, index) => this.fill(cell, boxed[index], chosen));
    this.boxLabel.string = words('wilds.box.count', { count: beasts.length, most: BOX_SIZE });
    this.emptyNote.active = boxed.length === 0;
    this.card.node.active = this.actions.active = beasts.length > 0;
    if (chosen) this.showChosen(chosen, team[TEAM_SIZE - 1]);
  }

  private fill(cell: BeastCell, beast: OwnedBeast | undefined, chosen: OwnedBeast | undefined): void {
    cell.onPress(() => beast && this.choose(beast.uid));
    if (!beast) return cell.show({});
    const note = words(isAtWork(GlobalThis.state, beast.uid) ? 'wilds.box.working' : 'wilds.level', {
      level: beast.level,
    });
    cell.show({ kind: beast.species, isChosen: beast === chosen, note });
  }

  private choose(uid: number): void {
    this.chosenUid = uid;
    this.redraw();
  }

  private showChosen(beast: OwnedBeast, last: OwnedBeast | undefined): void {
    const { uid } = beast;
    const isMember = isOnTeam(GlobalThis.state, uid);
    const joining = last ? words('wilds.box.replace', { beast: beastName(last.species) }) : words('wilds.box.join');
    this.chosenUid = uid;
    this.card.show(beast, progressOf(beast));
    this.moveButton.show(isMember ? words('wilds.box.leave') : joining, isMember ? 'paper' : 'jade');
    this.moveButton.onPress(() => GlobalThis.dispatch({ type: isMember ? 'LeaveTeam' : 'JoinTeam', uid }));
    this.releaseButton.show(words('wilds.box.release'));
    this.releaseButton.onPress(() => offerRelease(beast));
  }
}
