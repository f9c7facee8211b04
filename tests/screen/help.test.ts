import { CONDITION_IDS } from '../../assets/scripts/data/duel/move';
import { BONUS_IDS, STRATEGY_IDS } from '../../assets/scripts/data/effects';
import { ELEMENTS } from '../../assets/scripts/data/elements';
import { FEATURE_IDS } from '../../assets/scripts/data/features';
import { TOPIC_IDS } from '../../assets/scripts/data/help/topics';
import { ITEM_IDS, ITEMS } from '../../assets/scripts/data/items';
import { ROLE_IDS } from '../../assets/scripts/data/roles';
import { STATUS_IDS } from '../../assets/scripts/data/statuses';
import { WORK_IDS } from '../../assets/scripts/data/wilds/species';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

const EXPECTED = Object.entries({
  'term.bonus': BONUS_IDS,
  'term.status': STATUS_IDS,
  role: ROLE_IDS,
  element: Object.keys(ELEMENTS),
  strategy: STRATEGY_IDS,
  condition: CONDITION_IDS,
  work: WORK_IDS,
  feature: FEATURE_IDS,
}).flatMap(([kind, ids]) => ids.map((id) => `${kind}.${id}`));

it('has an entry in each language, with its figures filled in, for every stat, status, role, element and feature', async () => {
  const game = await Sitting.open();
  game.tap('Settings');
  for (let language = 0; language < 2; language++) {
    game.tap('SettingsPopup/Handbook');
    const meanings = new Map<string, string>();
    for (const topic of TOPIC_IDS) {
      game.tap(`Contents/${topic}`);
      for (const node of game.all('HandbookPopup/Meaning'))
        meanings.set(node.parent.name, node.getComponent('cc.Label').string);
      game.tap('HandbookPopup/Back');
    }
    expect(EXPECTED.filter((id) => !meanings.has(id))).toEqual([]);
    expect([...meanings].filter(([, meaning]) => /^$|undefined|NaN|[{}]/.test(meaning))).toEqual([]);
    game.press('ESCAPE');
    game.tap('Language');
  }
  game.tap('SettingsPopup/Credits');
  expect(game.text('CreditsPopup/icons/Meaning')).toContain('CC BY 3.0');
});

it('opens at the topic of the tab or the popup, and says what each material is for', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 300 }) });
  game.tap('TabHelp');
  expect(game.text('term.bonus.crit/Meaning')).toBe('Every hero starts with 10%, and bonuses add\nto that.');
  game.press('ESCAPE');
  game.tap('Purse');
  game.tap('IncomePopup/Help');
  expect(game.text('HandbookPopup/Topic')).toBe('The road');

  const { purposeLines } = game.host.script('components/items/itemWords');
  const purpose = (item: string) => purposeLines(item);
  expect(ITEM_IDS.filter((id) => ITEMS[id].type === 'material' && purpose(id).length === 0)).toEqual([]);
  expect(purpose('wicker_orb')).toEqual(['Thrown at a beast: capture chance ×1.']);
});
