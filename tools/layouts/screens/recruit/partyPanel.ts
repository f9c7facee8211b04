import { asset, ref, script } from '../../language';
import { panel, panelTitle } from '../panel';
import { across, fromRight, picture } from '../parts';
import { LEFT, phrase } from '../text';

export const PARTY_PANEL = panel(script('PartyPanel', { rowPrefab: asset.prefab('PartyRow'), list: ref('List') }), [
  panelTitle('party.title'),
  picture('Cloud', 'cloud_ornament', fromRight(16, 32, 90, 40)),
  phrase('Tip', 'party.tip', across(156, 100, 34, 36), { hue: 'muted', ...LEFT }),
]);
