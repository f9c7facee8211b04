// Every route starts on the main screen. See `Tourist.follow` for how the taps are written.
import { TOPIC_IDS } from '../../../assets/scripts/data/help/topics';
import { RANKS } from '../../../assets/scripts/data/realms';
import { REGION_IDS } from '../../../assets/scripts/data/regions';
import { STOCK } from '../../../assets/scripts/data/story/shops';
import { HOUR_MS } from '../../../assets/scripts/data/tuning';
import type { Game } from '../../../assets/scripts/rules';
import { placeAtStage } from '../../../assets/scripts/rules/engine/game';
import { bestBoss } from '../../../assets/scripts/rules/systems/daily';
import { awaitsOrder } from '../../../assets/scripts/rules/systems/duel/turns';
import { meet } from '../../rules/duel/fights';
import { clock } from '../Sitting';
import { front, openPopups, part, showing } from './boxes';
import { BEAST_DETOURS } from './detours/beasts';
import { DAY_TRIAL_DETOURS } from './detours/dayTrial';
import { DUEL_DETOURS } from './detours/duel';
import { ENDING_DETOURS } from './detours/ending';
import { LAND_DETOURS } from './detours/lands';
import { MOMENT_DETOURS } from './detours/moments';
import { RELIC_DETOURS } from './detours/relics';
import { STORY_DETOURS } from './detours/story';
import { VOW_DETOURS } from './detours/vows';
import { type Detour, type Leg, TO_STORY, type Tourist } from './Tourist';
import type { Visitor } from './Visitor';

const MOST_LOOKS = 300;

function stayAway({ visitor }: Tourist) {
  clock.now += HOUR_MS;
  visitor.watchUntil(() => visitor.shows('OfflineRewardPopup'));
}

/** Only Safari leads there. */
function adviseInstalling({ visitor }: Tourist) {
  const { installPopup } = part('Content').getComponentInChildren('InstallAdviser');
  visitor.host.script('components/popups/openPopup').openPopup(installPopup);
}

async function tapEachBuilding(tourist: Tourist) {
  const { visitor } = tourist;
  const kinds = new Map(visitor.state.base.buildings.map((building) => [building.kind, building]));
  for (const building of kinds.values()) {
    // Most of them are off the screen, and walking there is slow.
    part('Content').getComponentInChildren('BaseScene').openBuilding(building);
    await tourist.pause();
  }
}

async function skipTalk(tourist: Tourist) {
  for (let look = 0; look < MOST_LOOKS && tourist.visitor.shows('Dialogue'); look++)
    await tourist.follow(['Page Skip']);
}

async function readToChoice(tourist: Tourist) {
  for (let look = 0; look < MOST_LOOKS && !tourist.visitor.shows('Choices'); look++) await tourist.follow(['Page']);
}

function readEachTopic(tourist: Tourist) {
  return tourist.follow(TOPIC_IDS.map((topic) => `Contents/${topic} Back`));
}

function closePopups({ visitor }: Tourist) {
  while (openPopups().length > 0) visitor.press('ESCAPE');
}

/** So a new door needs no route: behind each, it presses Enter and taps every tab. */
async function tryEachDoor(tourist: Tourist) {
  const { visitor } = tourist;
  for (const door of visitor.all('InnPanel/Doors')[0].children) {
    await tourist.follow([`Doors/${door.name}`]);
    // A door that is still shut opens nothing, and the tabs in view are then the main screen's.
    const behind = openPopups().length === 0 && visitor.shows('InnPanel') ? [] : showing(front());
    const tabs = behind.flatMap(({ name }) => (name.endsWith('Tab') ? name : []));
    await tourist.follow([() => visitor.press('ENTER'), ...tabs, closePopups]);
  }
}

/** Looks at each turn of a battle until then. */
function lookUntil(isTime: (visitor: Visitor) => boolean): Leg {
  return async (tourist) => {
    for (let look = 0; look < MOST_LOOKS && !isTime(tourist.visitor); look++) await tourist.pause();
  };
}

function letTrialsRun({ visitor }: Tourist) {
  visitor.watch(1000);
}

/** All that a new game has. */
export const FIRST_ROUTES: Leg[][] = [
  ['TrainTab AmountButton TrainAllButton AutoButton TrainingRow/Open StatsButton'],
  ['Purse Close Hold Hold Milestone StagePanel/Previous StagePanel/Next'],
  ['PartyTab PartyRow/Open* SaveButton ElementsButton'],
  ['PartyTab Strongest Place1 Close Place3 Close PartyRow/Open StrategyButton after_ally wind_up'],
  ['Settings Saves Copy Reset'],
  ['Settings Credits Close Handbook', readEachTopic],
  ['HUD/TabHelp Close GoalLine/Follow'],
  ['TabBar/* InnTab Doors/*'],
  [adviseInstalling, 'InstallPopup/Done'],
  [stayAway, 'Collect'],
];

/** These need the features that open later. */
export const OPEN_ROUTES: Leg[][] = [
  [
    'BagTab WarehousePanel/Sort Shelves/* Shelves/all ItemCell Close Shelves/usable ItemCell Close WarehousePanel/Sell UpTo AutoGear',
  ],
  ['BagTab WarehousePanel/Gear Slots/* Hero2 Slots/weapon'],
  ['LeaderTab staff/* body/* spirit/* Refund Recommend GourdSlots'],
  ['InnTab daily SignIn Tile7 ClaimAll'],
  ['InnTab recruit Draw1 Draw10'],
  ['InnTab realms Burn Cores/Use Pills/Use BreakThrough'],
  ['InnTab forge RecipeRow/Deal Pager/On Pager/Back Pager/Back FirstMaterial'],
  ['InnTab shrine LocalTab Pager/Back SellTab StaplesTab AmountButton'],
  ['InnTab sweep Picker/Previous Stage10 Actions/One'],
  ['InnTab achievements ClaimAll WonTab StatisticsTab AheadTab'],
  ['DoRound Good DoRound'],
  ['InnTab rebirth Buy Offer/Rebirth'],
  [
    'InnTab rehearsal',
    letTrialsRun,
    'Place2 MoveTab StrategyTab SwapTab',
    letTrialsRun,
    'TryoutRow',
    letTrialsRun,
    'SeeWin* SeeLoss* Undo NextFoe NextFoe Place1 SwapTab',
  ],
  ['InnTab rematch Region1 Shade4', letTrialsRun, 'Main Speed4 Skip Close Close Back Region9 Shade9'],
  ['InnTab', tryEachDoor],
  [
    TO_STORY,
    skipTalk,
    'Journal PartyTab SkillsTab SkillsPage/* ItemsTab QuestsTab Resume Journal Quit TitleScreen/Enter',
  ],
  [
    'WildsTab HomePanel/CollectAll ToWilds Lands Painting/* Close Beasts BeastCell* Release No Close Codex Species/* Close Pack',
  ],
  [
    'WildsTab ToBase Raids Close CraftTab WorkbenchTab ElsewhereTab ByHandTab Close ResearchTab EarlyTab Tree/* Close',
    'PackTab Close WorkersTab ListPopup/Act',
    closePopups,
    tapEachBuilding,
    'Move Placing/Cancel',
    closePopups,
    'Build Close RoadTab',
  ],
];

/** Chapters share their controls, so most are seen at one size only, which should be the narrowest. */
async function turnBackToChapterOne(tourist: Tourist) {
  const { visitor } = tourist;
  while (visitor.shows('StagePanel/Previous')) {
    visitor.host.resize(720, 1280);
    visitor.host.frame(0);
    await tourist.follow(['StagePanel/Previous']);
  }
}

async function readEveryItem(tourist: Tourist) {
  const info = openPopups().pop().getComponent('ItemInfoUI');
  for (const { uid } of tourist.visitor.state.items.entries.slice()) {
    info.node.active = false;
    info.showEntry(uid);
    info.node.active = true;
    await tourist.pause();
  }
}

/** Every page of the long lists, which only a late game has. */
export const LATE_ROUTES: Leg[][] = [
  ['BagTab Shelves/all ItemCell', readEveryItem],
  ['RoadTab', turnBackToChapterOne],
  ['InnTab forge', ...REGION_IDS.map(() => 'Pager/Back')],
  ['InnTab shrine LocalTab', ...REGION_IDS.map(() => 'Pager/Back')],
];

/** Past the first knee, with gear to put on, and far too weak for the stage. */
function meetWall({ state }: Game) {
  for (const hero of state.party) hero.level = RANKS[0].knee + 5;
  state.realm.rank = 0;
  state.gold = 0;
  state.items.worn = {};
  state.road.wall = { cause: 'too_slow', farmStage: 1, retryAt: state.now + HOUR_MS };
  placeAtStage(state, 1);
}

/** Too weak to end the fight before it has been seen. */
function meetBoss({ state }: Game) {
  for (const hero of state.party) hero.level = 1;
  state.road.stage = bestBoss(state);
  placeAtStage(state, state.road.stage);
}

function waitForNotice({ visitor }: Tourist) {
  visitor.watch(3000);
  visitor.watchUntil(() => visitor.shows('WallNotice/Ways'));
}

function waitForHint({ visitor }: Tourist) {
  visitor.watchUntil(() => visitor.state.hint !== null);
  visitor.watch(3000);
}

/** Screens that lie minutes of play away, each with the change to the save that leads straight there. */
export const DETOURS: Detour[] = [
  [({ state }) => (state.autoTrain = true), ['TrainTab ShareButton']],
  ...RELIC_DETOURS,
  ...VOW_DETOURS,
  ...DAY_TRIAL_DETOURS,
  ...ENDING_DETOURS,
  ...MOMENT_DETOURS,
  ...LAND_DETOURS,
  ...BEAST_DETOURS,
  ...DUEL_DETOURS,
  ...STORY_DETOURS,
  [meetBoss, ['StripTab Close BossRules Rehearse']],
  [meetWall, [waitForNotice, 'WallNotice/Ways Hint/Take', waitForHint, 'WayRow PastKnee']],
  [({ state }) => (state.realm.rank = RANKS.length - 2), ['InnTab realms Parties SecondFight/Place3 HeroChoice']],
  [({ state }) => (state.realm.meritEarned = 0), ['InnTab rebirth Offer/Rebirth No']],
  [
    ({ state }) => {
      state.autoTrain = true;
      Object.assign(state.story, { mode: 'shop', place: Object.keys(STOCK).pop() });
    },
    [`${TO_STORY} RemedyRow/Buy`],
  ],
  [
    ({ state }) => Object.assign(state.story, { mode: 'dialogue', talks: ['one_ox_offer'], line: 0 }),
    [`${TO_STORY} History Close Page Page`],
  ],
  [
    ({ state }) => Object.assign(state.story, { mode: 'dialogue', talks: ['liu_inn'], line: 0 }),
    [TO_STORY, readToChoice, 'Choice2 Say'],
  ],
  [
    (game) => (meet(game, 'gator_prince').state.duel.auto = false),
    [
      TO_STORY,
      lookUntil(({ state }) => awaitsOrder(state.duel.battle)),
      'Orders/Skills Sheet/Back Orders/Items Sheet/Back Orders/Attack Targets/Back',
      'Speed Auto',
      lookUntil((visitor) => visitor.shows('Result')),
    ],
  ],
];
