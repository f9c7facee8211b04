import type { Game } from '../../assets/scripts/rules';
import { surveyOf } from '../../assets/scripts/rules/systems/wilds/lands';
import { goOut, type Outing } from '../rules/wilds/outings';
import { press } from './homestead';
import { saveWith } from './saves';
import { inWilds } from './visits';

function setOut(outing: Outing, change?: (game: Game) => void) {
  const storage = saveWith({ cleared: 80, level: 70 }, (game) => {
    goOut(game, outing);
    change?.(game);
  });
  return inWilds(storage);
}

it('holds a fight still under each popup, and carries it on afterwards', async () => {
  const sitting = await setOut({ at: { x: 19, y: 38 } });
  const { trip } = sitting.state.wilds;
  const ram = trip.roamers.find(({ kind, den }) => kind === 'cloud_ram' && den.y === 36);
  const wounds = () => [trip.hero.hp, ram.hp];
  sitting.tapTile(ram.walker.to);
  sitting.watchUntil(() => ram.mood === 'chase', 5000);
  for (const popup of ['Pack', 'Craft', 'Lands', 'Beasts', 'Codex']) {
    ram.hp = 80;
    sitting.tap(`Menu/${popup}`);
    const before = wounds();
    sitting.watch(1200);
    expect([popup, ...wounds()]).toEqual([popup, ...before]);
    sitting.press('ESCAPE');
    sitting.watchUntil(() => ram.hp < before[1], 1000);
  }
});

it('counts down to a boss’s return while the map is open', async () => {
  const sitting = await setOut({}, ({ state }) => (state.wilds.bossBackAt.meadow = state.now + 30_000));
  press(sitting, 'Menu/Lands');
  expect(sitting.text('LandsPopup/Facts')).toMatch(/is back in (29|30)s/);
  sitting.watch(5000);
  expect(sitting.text('LandsPopup/Facts')).toMatch(/is back in 2[45]s/);
});

it('walks to the ground where a felled tree’s crown was', async () => {
  const sitting = await setOut({ at: { x: 19, y: 38 } });
  sitting.state.wilds.trip.roamers = [];
  sitting.tapTile({ x: 20, y: 36 });
  sitting.watchUntil(() => sitting.allText.includes('Wood +2'), 7000);
  sitting.tapTile({ x: 20, y: 36 });
  sitting.watch(2000);
  expect(sitting.state.wilds.trip.hero.walker.to).toEqual({ x: 20, y: 36 });
});

it('says what was crafted in a land', async () => {
  const sitting = await setOut({ items: { wood: 2, stone: 1 } });
  press(sitting, 'Menu/Craft', 'CraftPopup/wicker_orb/Act');
  expect(sitting.text('Toasts/Text')).toContain('Wicker Orb ×1');
});

it('tells of the HP that the last land’s conquest adds', async () => {
  const den = surveyOf('snow').dens.find(({ kind }) => kind === 'old_neverthaw').at;
  const sitting = await setOut({ land: 'snow', at: { x: den.x, y: den.y + 1 } });
  const { trip } = sitting.state.wilds;
  const boss = trip.roamers.find(({ kind }) => kind === 'old_neverthaw');
  trip.roamers = [Object.assign(boss, { hp: 1, phase: 4 })];
  sitting.tapTile(boss.walker.to);
  sitting.watchUntil(() => boss.mood === 'gone', 8000);
  sitting.watchUntil(() => sitting.toasts.join().includes('HP'), 6000);
  expect(sitting.toasts.join()).toContain('HP +50');
});
