import type { Node } from 'cc';
import { BOSS_RULE_IDS, type BossRuleId } from '../../assets/scripts/data/bossRules';
import { HERO_IDS, type HeroId } from '../../assets/scripts/data/heroes';
import { PAIRING_IDS } from '../../assets/scripts/data/pairings';
import {
  blow,
  COMMON,
  FAMILIES,
  HERO_WEAPONS,
  PAIRING_LOOKS,
  RULE_LOOKS,
  SKILL_LOOKS,
} from '../../assets/scripts/data/visuals';
import { GLYPHS } from '../../assets/scripts/data/visuals/glyphs';
import { ruleState } from '../../assets/scripts/rules/combat';
import { stageAt, type GameState } from '../../assets/scripts/rules/core';
import { placeAtStage } from '../../assets/scripts/rules/engine/game';
import { newHero } from '../../assets/scripts/rules/party/state';
import { ASSETS_DIR, readMeta } from '../../tools/creator/assetFiles';
import { give, mark } from '../../assets/scripts/data/actions';
import { caster, ring } from '../rules/combat/ring';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

function picturesIn(look: unknown): string[] {
  if (typeof look !== 'object' || look === null) return [];
  return 'picture' in look ? [String(look.picture)] : [...new Set(Object.values(look).flatMap(picturesIn))].sort();
}

/** The names of those that have no picture of their own. */
function borrowers(looks: [string, unknown][]): string[] {
  const others = (name: string) => looks.flatMap(([other, look]) => (other === name ? [] : picturesIn(look)));
  return looks
    .filter(([name, look]) => picturesIn(look).every((picture) => others(name).includes(picture)))
    .map(([name]) => name);
}

describe('the tables', () => {
  const skills = HERO_IDS.map((id): [string, unknown] => [id, SKILL_LOOKS[id]]);
  const rules = BOSS_RULE_IDS.map((id): [string, unknown] => [id, [RULE_LOOKS[id].signs, RULE_LOOKS[id].acts]]);

  it('give each skill and each boss rule a picture that no other has', () => {
    expect(borrowers([...skills, ...rules])).toEqual([]);
    expect(borrowers([...skills, ['mimic', SKILL_LOOKS.nezha]])).toEqual(['nezha', 'mimic']);
  });

  it('make no pairing of the same pictures as another, or as a skill', () => {
    const sets = [...PAIRING_IDS.map((id) => PAIRING_LOOKS[id]), ...Object.values(SKILL_LOOKS)].map((look) =>
      picturesIn(look).join(),
    );
    expect(sets.filter((set, index) => sets.indexOf(set) !== index)).toEqual([]);
  });

  it('name every picture in the atlas, and no other', () => {
    const blows = Object.values(HERO_WEAPONS).map((weapon) => blow(weapon, 'fire'));
    const named = [
      ...picturesIn([SKILL_LOOKS, PAIRING_LOOKS, RULE_LOOKS, FAMILIES, COMMON, blows]),
      ...Object.values(GLYPHS),
    ];
    const packed = Object.values(readMeta('bundles/road/effects/fight.plist', ASSETS_DIR).subMetas).map(
      ({ name }) => name,
    );
    expect(named.sort()).toEqual(packed.sort());
  });
});

it.each([
  ['mist', [], 600, 'working'],
  ['mist', [give('foe', 'exposed', 10, 1000)], 600, 'answered'],
  ['mist', [give('foe', 'exposed', 10, 1000)], 1600, 'working'],
  ['drowsy', [], 3900, 'idle'],
  ['drowsy', [], 4000, 'working'],
  ['drowsy', [mark('foe', 'stun', 9000)], 4000, 'answered'],
  ['regrowth', [give('foe', 'poison', 1, 9000)], 600, 'answered'],
  ['spite', [mark('foe', 'silence', 9000)], 600, 'idle'],
  ['crush', [], 600, 'idle'],
])('%s, after %j, at %i ms is %s', (id: BossRuleId, actions, ms, state) => {
  expect(ruleState(id, ring([id], [caster(actions)], ms).fight.record, ms)).toBe(state);
});

describe('on the road', () => {
  const NOT_YET_MS = 600_000;
  const OTHERS: HeroId[] = ['bajie', 'sha_wujing', 'tang_monk', 'earth_god'];
  const spritesIn = (nodes: Node[]) => nodes.flatMap((node) => node.getComponent('cc.Sprite').spriteFrame?.name ?? []);
  const strokes = (game: Sitting) => game.frameNames('EffectStroke');
  const digits = (node: Node) =>
    spritesIn(node.children)
      .map((name) => Object.keys(GLYPHS).find((text) => GLYPHS[text] === name))
      .join('');
  const bossWith = (id: BossRuleId) =>
    Array.from({ length: 81 }, (_, index) => index * 10 + 10).find((stage) => stageAt(stage).kind.rules?.includes(id));
  const cast = (game: Sitting, place: number) => (game.state.party[place].skillAt = 0);

  /** A fight in which nobody's skill is ready. */
  async function fight(
    stage: number,
    level: number,
    party: HeroId[],
    change?: (state: GameState) => void,
    settings = {},
  ) {
    const storage = saveWith({ cleared: Math.max(stage, 80), stage }, ({ state }) => {
      const five = [...new Set([...party, ...OTHERS])].slice(0, 5);
      state.party = five.map((id) => ({ ...newHero(id), level, strategy: 'when_ready', skillAt: NOT_YET_MS }));
      state.bench = [];
      change?.(state);
      placeAtStage(state, stage);
    });
    storage.set('westward-idle.settings', JSON.stringify(settings));
    const game = await Sitting.open({ storage });
    game.watch(50);
    await game.host.settle();
    return game;
  }

  it("rolls Nezha's wheels under their name, and then his pairing under its own, with one sound of fire", async () => {
    const game = await fight(10, 1, ['wukong', 'hunter_liu', 'nezha']);
    cast(game, 1);
    game.watchUntil(() => strokes(game).includes('target'), 1000);
    game.watch(1500);
    cast(game, 2);
    game.watchUntil(() => strokes(game).filter((name) => name === 'wheel').length === 2, 500);
    expect(game.text('CalloutBelow/Name')).toBe('Wheels of Fire');
    game.watchUntil(() => strokes(game).includes('venom_burst'), 1000);
    expect(game.text('CalloutBelow/Name')).toBe('Pairing: Flash Point');
    cast(game, 2);
    game.watch(300);
    expect(game.host.sounds.filter((sound) => sound in FAMILIES)).toEqual(['earth', 'fire']);
  });

  it('hangs the mist until the boss is exposed, and names the answer', async () => {
    const game = await fight(bossWith('mist'), 320, ['wukong', 'hunter_liu']);
    game.watch(400);
    expect(strokes(game)).toContain('mist');
    cast(game, 1);
    game.watchUntil(() => game.text('CalloutAbove/Name') === 'Exposed: the mist lifts', 1500);
    game.watch(800);
    expect(strokes(game)).not.toContain('mist');
  });

  it('counts the hits that scales have left', async () => {
    const game = await fight(bossWith('scales'), 105, ['wukong', 'monkey_marshal']);
    game.watch(100);
    expect(digits(game.all('Effects/Count')[0])).toBe('300');
    cast(game, 1);
    game.watch(500);
    expect(digits(game.all('Effects/Count')[0])).toBe('200');
  });

  it('names a relic as it acts, and shows a late blow as a share of HP', async () => {
    const game = await fight(170, 215, ['wukong'], (state) => state.relics.held.push('gold_rope'));
    game.watchUntil(() => game.shows('Tally'), 2000);
    expect(game.all('Tally').map(digits)[0]).toMatch(/^-?\d+(\.\d+)?%!?$/);
    game.watchUntil(() => game.text('CalloutAbove/Name') === 'Gold Rope', 10_000);
  });

  it('has a number that has faded wait opaque, since engine 3.8.4 would show it as faint as it left', async () => {
    const game = await fight(170, 215, ['wukong']);
    game.watchUntil(() => game.shows('Tally'), 2000);
    const [tally] = game.all('Tally');
    const fade = tally.getComponent('cc.UIOpacity');
    game.watchUntil(() => fade.opacity < 255, 2000);
    game.watchUntil(() => tally.parent.name === 'Wings', 1000);
    expect(fade.opacity).toBe(255);
  });

  it('keeps a crowded fight to a few numbers, clear of every face, and to a bounded number of sprites', async () => {
    const game = await fight(bossWith('brood'), 126, ['bajie', 'nezha', 'guanyin', 'wukong', 'monkey_marshal']);
    const most = { tallies: 0, strokes: 0 };
    for (let frame = 0; frame < 80; frame++) {
      if (frame % 8 === 0) game.state.party.forEach((_, place) => cast(game, place));
      game.watch(50);
      const faces = game
        .all('HeroSlot')
        .concat(game.all('Enemy')[0])
        .map((node) => {
          const { figure } = node.getComponent('FighterView');
          return { x: node.position.x, y: node.position.y + figure.height * node.scale.y * 0.7 };
        });
      for (const { position } of game.all('Tally'))
        expect(faces.filter(({ x, y }) => Math.abs(x - position.x) < 50 && Math.abs(y - position.y) < 36)).toEqual([]);
      most.tallies = Math.max(most.tallies, game.all('Tally').length);
      most.strokes = Math.max(most.strokes, strokes(game).length);
    }
    expect(most.tallies).toBeGreaterThan(1);
    expect(most.tallies).toBeLessThanOrEqual(6);
    expect(most.strokes).toBe(64);
  });

  it.each([
    [false, true],
    [true, false],
  ])('with reduced motion %s, a flash is %s', async (reducedMotion, flashes) => {
    const game = await fight(10, 1, ['wukong'], undefined, { reducedMotion });
    cast(game, 0);
    game.watchUntil(() => strokes(game).includes('crack'), 1500);
    expect([strokes(game).includes('staff'), strokes(game).includes('ring')]).toEqual([true, flashes]);
  });
});
