import { openKept } from './visits';

async function open(name: string) {
  const sitting = await openKept(name);
  sitting.watch(1000);
  return sitting;
}

async function enterStory(name: string) {
  const sitting = await open(name);
  await sitting.travel('StoryTab', 'StoryPanel/Enter');
  sitting.watch(1000);
  return sitting;
}

describe('a save of the first release', () => {
  it('resumes its story battle, and wins it on auto', async () => {
    const sitting = await enterStory('format-2-story-battle');
    expect(sitting.sceneName).toBe('StoryBattle');
    sitting.tap('Orders/Auto');
    sitting.watchUntil(() => sitting.shows('Result'), 60_000);
    expect(sitting.text('Result/Title')).toBe('Victory');
  });

  it('resumes its talk, and skips to the end', async () => {
    const sitting = await enterStory('format-2-dialogue');
    expect([sitting.sceneName, sitting.shows('Dialogue'), sitting.state.story.line]).toEqual(['Story', true, 1]);
    sitting.tap('Skip');
    expect(sitting.state.story.heard).toContain('ox_tell');
  });

  it('resumes its trip in the wilds', async () => {
    const sitting = await open('format-2-trip');
    await sitting.travel('WildsTab', 'HomePanel/ToWilds');
    sitting.watch(200);
    expect([sitting.sceneName, sitting.shows('LandHud'), sitting.state.wilds.trip.land]).toEqual([
      'Wilds',
      true,
      'meadow',
    ]);
  });

  it.each([
    ['format-2-away', '3h'],
    ['format-2-unseen-report', '8h'],
  ])('welcomes the player back from %s, after %s', async (name, time) => {
    const sitting = await open(name);
    expect(sitting.text('OfflineRewardPopup/Span')).toContain(time);
    sitting.tap('Collect');
    expect([sitting.shows('OfflineRewardPopup'), sitting.state.awayReport]).toEqual([false, null]);
  });

  it.each([
    ['format-2', 169],
    ['format-2-stage-810', 810],
  ])('fights on in %s, whose best stage is %i', async (name, stage) => {
    const sitting = await open(name);
    const { kills } = sitting.state.totals;
    sitting.watchUntil(() => sitting.state.totals.kills > kills, 60_000);
    expect([sitting.shows('HUD'), sitting.state.road.highestStage]).toEqual([true, stage]);
  });
});
