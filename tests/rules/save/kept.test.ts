import { advance, catchUp, createGame, decodeSave, dispatch, encodeSave } from '../../../assets/scripts/rules';
import { fingerprint } from '../../../assets/scripts/rules/engine/save/hash';
import { OLDEST_VERSION, SAVE_VERSION } from '../../../assets/scripts/rules/engine/save/migrations';
import { tendStory } from '../../../tools/bots/story';
import { tendWilds } from '../../../tools/bots/wilds';
import { HOUR, MINUTE } from '../scenario';
import { KEPT_NAMES, keptGame, keptState, keptText } from './keptSaves';

function playUntil(isDone: () => boolean, turn: () => void) {
  for (let turns = 0; turns < 200 && !isDone(); turns++) turn();
}

it('keeps a save of every format before the current one', () => {
  const formats = new Set(KEPT_NAMES.map((name) => JSON.parse(keptText(name)).version));
  for (let format = OLDEST_VERSION; format < SAVE_VERSION; format++) expect(formats).toContain(format);
});

it.each(KEPT_NAMES)('opens %s whole, plays it on and saves it again', (name) => {
  const written = JSON.parse(keptText(name));
  const { save, version } = decodeSave(keptText(name));
  expect([version, save.unknown]).toEqual([written.version, []]);
  expect(save.state).toMatchObject(keptState(name));

  const fights = () => save.state.totals.wins + save.state.totals.losses;
  const before = fights();
  advance(createGame(save.state), 10 * MINUTE);
  expect(fights() - before).toBeGreaterThanOrEqual(19);
  expect(decodeSave(encodeSave(save))).toEqual({ save, version: SAVE_VERSION });
});

it('refuses format 1, which was never released', () => {
  const content = { ...JSON.parse(keptText('format-2')), version: 1, checksum: undefined };
  const text = JSON.stringify({ ...content, checksum: fingerprint(content) });
  expect(decodeSave(text).fault).toEqual({ cause: 'invalid', field: 'version' });
});

describe('a save of the first release', () => {
  it('wins the story battle that it was in', () => {
    const game = keptGame('format-2-story-battle');
    const { story, duel } = game.state;
    expect([story.mode, duel.battle.outcome]).toEqual(['battle', null]);
    playUntil(
      () => story.mode !== 'battle',
      () => tendStory(game),
    );
    expect([story.mode, duel.battle.outcome]).toEqual(['battle_result', 'won']);
    expect(dispatch(game, { type: 'LeaveBattle' })).toBeUndefined();
  });

  it('hears out the talk that it was in', () => {
    const game = keptGame('format-2-dialogue');
    const { story } = game.state;
    expect([story.talks, story.line, story.heard.includes('ox_tell')]).toEqual([['ox_tell'], 1, false]);
    playUntil(
      () => story.mode !== 'dialogue',
      () => tendStory(game),
    );
    expect([story.mode, story.heard.includes('ox_tell')]).toEqual(['explore', true]);
  });

  it('catches a beast on the trip that it was on, and goes home', () => {
    const game = keptGame('format-2-trip');
    const { wilds } = game.state;
    expect([wilds.trip.land, wilds.beasts.length]).toEqual(['meadow', 2]);
    playUntil(
      () => wilds.beasts.length > 2,
      () => {
        tendWilds(game);
        advance(game, 1000);
      },
    );
    dispatch(game, { type: 'LeaveLand' });
    expect([wilds.trip, wilds.beasts.length]).toEqual([null, 3]);
  });

  it('comes back from the absence that it was in', () => {
    const game = keptGame('format-2-away');
    expect(game.state.presence).toMatchObject({ kind: 'absence', awayMs: 3 * HOUR });
    catchUp(game, HOUR);
    expect(game.state).toMatchObject({ presence: { kind: 'sitting' }, awayReport: { awayMs: 4 * HOUR } });
  });

  it('adds to the report that had not been seen', () => {
    const game = keptGame('format-2-unseen-report');
    const { kills } = game.state.awayReport;
    const before = game.state.totals.kills;
    catchUp(game, HOUR);
    expect(game.state.awayReport).toMatchObject({ awayMs: 9 * HOUR, kills: kills + game.state.totals.kills - before });
  });

  it("goes on east from what was the road's end", () => {
    const game = keptGame('format-2-stage-810');
    const { wins } = game.state.totals;
    catchUp(game, HOUR);
    expect(game.state.road.highestStage).toBeGreaterThan(840);
    expect(game.state.totals.wins).toBeGreaterThan(wins);
  });
});
