import { dispatch } from '../../assets/scripts/rules';
import { moveTo } from '../../assets/scripts/rules/systems/story/talks';
import { keptGame } from '../rules/save/keptSaves';
import { saveWith } from './saves';
import { Sitting } from './Sitting';
import { inStory } from './visits';

it('plays from one Begin through the prologue to the first quest, by goal, tap, stick and keys', async () => {
  const sitting = await inStory(saveWith({ cleared: 40, level: 40 }));
  const { story } = sitting.state;
  sitting.watch(100);
  expect([sitting.frameName('Cutscene/Picture'), sitting.text('Box/Line')]).toEqual(['falling_letters', 'A praye']);
  sitting.tap('Page');
  expect(sitting.text('Box/Line')).toMatch(/the regulations say\.$/);
  sitting.press('SPACE');
  sitting.tap('History');
  expect(sitting.texts('HistoryLine').map((line) => line.slice(0, 8))).toEqual(['A prayer', 'One autu']);
  sitting.tap('HistoryPopup/Close');
  sitting.tap('Skip');
  expect([sitting.text('Heading'), sitting.text('Speaker/Name')]).toEqual(['Act I: Answered Prayers', 'Tripitaka']);
  sitting.tap('Skip');
  expect(sitting.text('Tracker/Goal')).toBe('See Squire Gao (Gao Village)');

  sitting.tapTile({ x: 12, y: 27 });
  sitting.watch(800);
  expect(story.walker.to).toEqual({ x: 12, y: 27 });
  sitting.host.keyDown('ARROW_UP');
  sitting.watch(300);
  sitting.host.keyUp('ARROW_UP');
  expect(story.walker.to).toEqual({ x: 12, y: 25 });
  const { x, y } = sitting.all('Stick')[0].worldPosition;
  sitting.host.touchStart({ x: x + 60, y });
  sitting.watch(200);
  sitting.host.touchEnd();
  expect(story.walker.to).toEqual({ x: 13, y: 25 });

  sitting.tap('Lead');
  sitting.watchUntil(() => sitting.shows('Dialogue'), 8000);
  expect(sitting.text('Speaker/Name')).toBe('Squire Gao');
  sitting.tap('Skip');
  expect(sitting.text('Tracker/Goal')).toBe('Question the lad by the shrine');
  expect([sitting.text('Use/Caption'), sitting.text('Exploring/Spot')]).toEqual(['Talk', 'Squire Gao']);
});

it('resumes at a choice after a reload, pays once, and keeps the journal', async () => {
  const storage = saveWith({ cleared: 40, level: 40 }, (game) => {
    const { story } = game.state;
    story.mode = 'explore';
    story.heard = ['prologue', 'one_ox_offer', 'one_ox_errand', 'lost_ladle_offer'];
    moveTo(story, 'wang');
    dispatch(game, { type: 'UseSpot', spot: 'wang' });
  });
  const sitting = await inStory(storage);
  sitting.tap('Page');
  expect(sitting.texts('Choices/Caption')).toEqual([
    'He wanted an ox to plough your field.',
    "A wrong delivery. You'll get your ox back.",
  ]);
  sitting.tap('Choice1');
  sitting.tap('Say');
  // Five minutes at 85 a second, and 200% more for the heroes' levels.
  expect([sitting.state.gold, sitting.text('Speaker/Name')]).toEqual([76_500, 'Granny Wang']);
  sitting.tap('Skip');

  sitting.tap('Journal');
  expect(sitting.texts('QuestRow/Name')).toEqual(['The Ox on the Roof', 'The Copper Ladle', 'In Those Words']);
  // The row is under a toast, which must let the tap through.
  expect(sitting.shows('MessageToast')).toBe(true);
  sitting.tap('QuestRow/Track', 1);
  sitting.tap('PartyTab');
  expect([sitting.shows('PartyPage'), sitting.shows('QuestsPage')]).toEqual([true, false]);
  sitting.press('ESCAPE');
  expect(sitting.text('Tracker/Quest')).toBe('The Copper Ladle');
  await sitting.travel('TopBar/Back');
  sitting.tap('StoryTab');
  expect(sitting.text('StoryPanel/Goal')).toBe("Find the ladle by Bajie's old bed");
});

it('tells of a new act on the road, and explains its maze as an altar changes it', async () => {
  const storage = saveWith({ cleared: 271, level: 400 }, ({ state }) => {
    state.story = keptGame('format-2-stage-810').state.story;
    moveTo(state.story, 'yard_rain');
  });
  const sitting = await Sitting.open({ storage });
  sitting.tap('StoryTab');
  expect([sitting.text('StoryPanel/Chapter'), sitting.text('StoryPanel/Goal')]).toEqual([
    'Act IV: Rain at Noon',
    'See Nine (Chen Village)',
  ]);
  await sitting.travel('StoryPanel/Enter');
  expect([sitting.text('MazeRule'), sitting.text('Exploring/Spot')]).toEqual([
    'Dry: gullies are open, rafts are sunk',
    'Floods the floor',
  ]);
  sitting.tap('Exploring/Use');
  expect([sitting.text('MazeRule'), sitting.text('Exploring/Spot')]).toEqual([
    'Flooded: rafts float, gullies are shut',
    'No effect just now',
  ]);
});
