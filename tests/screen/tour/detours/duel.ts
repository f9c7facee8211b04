import { meet, onAuto, turnOf } from '../../../rules/duel/fights';
import { type Detour, TO_STORY } from '../Tourist';

export const DUEL_DETOURS: Detour[] = [
  [
    ({ state }) => {
      state.duel.wardrobe = [{ piece: 'rain_staff', wearer: 0 }];
      Object.assign(state.story, { mode: 'shop', place: 'chen_village' });
    },
    [`${TO_STORY} BuyArmsTab coral_staff/Act BuyRemediesTab SellTab Shop/Leave Party ArmsTab`],
  ],
  [(game) => onAuto(meet(game, 'six_eared_macaque')), [`${TO_STORY} Orders/Skills`]],
  [(game) => (turnOf(meet(game, 'sai_taisui'), 1).units[3].bell = 'smoke_bell'), [`${TO_STORY} Orders/Skills`]],
];
