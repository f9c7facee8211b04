import { _decorator, Node, Prefab } from 'cc';
import { TECH_IDS } from '../../data/base/techs';
import { needsTending, nextStep, researchRefusal, siteOf, trayOf, type Building } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopup } from '../popups/openPopup';
import { travelTo } from '../shell/scenes';
import { StateView, type Triggers } from '../shell/StateView';
import { BaseScene } from './BaseScene';
import { buildListing } from './buildListing';
import { openList } from './ListPopup';
import { PlacingBar } from './PlacingBar';
import { raidListing } from './raidListing';
import { SERVICES } from './serviceListings';
import { candidateListing, workerListing } from './workerListings';

const { ccclass, property } = _decorator;

/** Shuts a list before acting, so that the map is in view. */
function closing<Choice>(close: () => void, act: (choice: Choice) => void): (choice: Choice) => void {
  return (choice) => {
    close();
    act(choice);
  };
}

/** The buttons round the base's map. */
@ccclass('BaseMenu')
export class BaseMenu extends StateView {
  @property(BaseScene) private scene: BaseScene = null!;
  @property(PlacingBar) private placing: PlacingBar = null!;
  @property(GameButton) private roadButton: GameButton = null!;
  @property(GameButton) private wildsButton: GameButton = null!;
  @property(GameButton) private raidsButton: GameButton = null!;
  @property(GameButton) private packButton: GameButton = null!;
  @property(GameButton) private craftButton: GameButton = null!;
  @property(GameButton) private researchButton: GameButton = null!;
  @property(GameButton) private workersButton: GameButton = null!;
  @property(GameButton) private collectButton: GameButton = null!;
  @property(GameButton) private buildButton: GameButton = null!;
  @property({ type: GameButton, tooltip: 'Lies over the line that names the next step, and leads there' })
  private nextButton: GameButton = null!;
  @property(Node) private researchDot: Node = null!;
  @property(Node) private workersDot: Node = null!;
  @property(Node) private collectDot: Node = null!;
  @property({ type: Prefab, tooltip: 'Opened by the Pack tab' }) private packPopup: Prefab = null!;
  @property({ type: Prefab, tooltip: 'Opened by the Craft tab' }) private craftPopup: Prefab = null!;
  @property({ type: Prefab, tooltip: 'Opened by the Research tab' }) private techPopup: Prefab = null!;
  @property({ type: Prefab, tooltip: 'The list of what can be built, or of the workers' }) private listPopup: Prefab =
    null!;
  @property({ type: Prefab, tooltip: 'A list that opens over another' }) private choicePopup: Prefab = null!;

  protected readonly triggers: Triggers = ['BaseChanged'];

  protected onLoad(): void {
    this.roadButton.onPress(() => travelTo('Main'));
    this.wildsButton.onPress(() => travelTo('Wilds'));
    this.packButton.onPress(() => openPopup(this.packPopup));
    this.craftButton.onPress(() => openPopup(this.craftPopup));
    this.researchButton.onPress(() => openPopup(this.techPopup));
    this.collectButton.onPress(() => GlobalThis.dispatch({ type: 'CollectAllTrays' }));
    this.raidsButton.onPress(() => this.openRaids());
    this.buildButton.onPress(() => this.openBuild());
    this.workersButton.onPress(() => this.openWorkers());
    this.nextButton.onPress(() => this.followNextStep());
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    this.researchDot.active = TECH_IDS.some((tech) => !researchRefusal(state, tech));
    this.workersDot.active = needsTending(state.base);
    this.collectDot.active = state.base.buildings.some(trayOf);
  }

  private openRaids(): void {
    openList(this.choicePopup, (close) => raidListing(closing(close, (raid) => this.scene.watch(raid))));
  }

  private openBuild(): void {
    openList(this.listPopup, (close) => buildListing(closing(close, (kind) => this.placing.startBuilding(kind))));
  }

  private openWorkers(): void {
    const pickFor = (post: Building): void => openList(this.choicePopup, (close) => candidateListing(post, close));
    openList(this.listPopup, (close) =>
      workerListing(
        closing(close, (post) => this.scene.openBuilding(post)),
        pickFor,
      ),
    );
  }

  private followNextStep(): void {
    // The line counts the raiders while a raid is on.
    if (this.scene.raidOnShow) return this.openRaids();
    const { state } = GlobalThis;
    const step = nextStep(state);
    switch (step.kind) {
      case 'build':
        return this.openBuild();
      case 'upgrade':
        return this.scene.openBuilding(siteOf(state.base).ofKind[step.building][0]);
      case 'research':
        return void openPopup(this.techPopup);
      case 'trade':
        return openList(this.choicePopup, SERVICES.caravan_post);
      case 'assign':
      case 'done':
        return this.openWorkers();
    }
  }
}
