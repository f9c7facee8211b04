import { _decorator, Label, Prefab, Sprite } from 'cc';
import { BUILDINGS, TOP_LEVEL } from '../../data/base/buildings';
import { POSTS } from '../../data/base/rates';
import { beastAt, buildingOf, demolishRefusal, trayOf, upgradeRefusal, type Building } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { amount, words } from '../text/words';
import { guarded, lockWords, send, standing } from './actions';
import { buildingIcon } from './basePictures';
import { buildingDoes, buildingName, workName } from './baseWords';
import { jobListing, jobOffer } from './jobListing';
import { openList } from './ListPopup';
import { OfferList } from './OfferList';
import type { Offer } from './OfferRow';
import { isService, SERVICES } from './serviceListings';
import { candidateListing, postOffer } from './workerListings';

const { ccclass, property } = _decorator;

function upgradeOffer(building: Building): Offer {
  const { uid, kind, level } = building;
  const refusal = upgradeRefusal(GlobalThis.state, building);
  return {
    id: 'Upgrade',
    picture: buildingIcon(kind),
    name: words('base.upgrade.to', { level: level + 1 }),
    ...standing(lockWords(refusal), ''),
    detail: buildingDoes(kind, level + 1),
    cost: BUILDINGS[kind].costs[level],
    action: guarded(words('base.button.upgrade'), refusal, () => send({ type: 'UpgradeBuilding', building: uid })),
  };
}

/** One building: its worker, its job and its next level. */
@ccclass('BuildingPopup')
export class BuildingPopup extends StateView {
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private levelLabel: Label = null!;
  @property(Label) private doesLabel: Label = null!;
  @property(OfferList) private list: OfferList = null!;
  @property({ type: TextButton, tooltip: 'Collects, or opens what the building offers' })
  private mainButton: TextButton = null!;
  @property(TextButton) private moveButton: TextButton = null!;
  @property(TextButton) private demolishButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Lists the jobs, the workers or the services to choose from' })
  private choicePopup: Prefab = null!;

  protected readonly triggers: Triggers = ['BaseChanged', 'ItemsChanged'];
  private uid = 0;
  private onMove?: (building: Building) => void;

  showBuilding({ uid }: Building, onMove: (building: Building) => void): void {
    this.uid = uid;
    this.onMove = onMove;
  }

  protected redraw(): void {
    const building = buildingOf(GlobalThis.state.base, this.uid);
    if (!building) return;
    const { kind, level } = building;
    this.icon.spriteFrame = buildingIcon(kind);
    this.nameLabel.string = buildingName(kind);
    this.levelLabel.string = words('base.level', { level });
    setProse(this.doesLabel, buildingDoes(kind, level));
    this.list.show([...this.workOffers(building), ...(level < TOP_LEVEL ? [upgradeOffer(building)] : [])]);

    this.showMain(building);
    this.moveButton.show(words('base.button.move'));
    this.moveButton.onPress(() => this.move(building));
    this.demolishButton.show(
      words('base.button.demolish'),
      demolishRefusal(GlobalThis.state, building) ? 'disabled' : 'paper',
    );
    this.demolishButton.onPress(() => this.demolish(building));
  }

  /** The red button collects the tray, or opens what the building offers. */
  private showMain(building: Building): void {
    const { kind, uid } = building;
    const tray = trayOf(building);
    this.mainButton.node.active = tray !== undefined || isService(kind);
    if (isService(kind)) {
      this.mainButton.show(words(`base.serves.${kind}`), 'red');
      this.mainButton.onPress(() => openList(this.choicePopup, SERVICES[kind]));
    } else {
      this.mainButton.show(words('base.tray', { count: amount(tray?.count ?? 0) }), 'red');
      this.mainButton.onPress(() => GlobalThis.dispatch({ type: 'CollectTray', building: uid }));
    }
  }

  private workOffers(building: Building): Offer[] {
    if (!POSTS[building.kind]) return [];
    const beast = beastAt(GlobalThis.state, building);
    const pick = (): void => openList(this.choicePopup, (close) => candidateListing(building, close));
    const post: Offer = {
      ...postOffer(building),
      id: 'Post',
      name: beast ? words(`beast.${beast.species}.name`) : workName(building.kind),
      action: {
        caption: words(beast ? 'base.button.change' : 'base.button.assign'),
        look: beast ? 'paper' : 'jade',
        press: pick,
      },
    };
    if (!building.job) return [post];
    const change = (): void => openList(this.choicePopup, (close) => jobListing(building, close));
    const job = jobOffer(building, building.job);
    return [
      post,
      { ...job, id: 'Job', action: { caption: words('base.button.change'), look: 'paper', press: change } },
    ];
  }

  private move(building: Building): void {
    this.node.active = false;
    this.onMove?.(building);
  }

  /** It asks for no confirmation, since everything comes back. */
  private demolish(building: Building): void {
    if (send({ type: 'DemolishBuilding', building: building.uid })) this.node.active = false;
  }
}
