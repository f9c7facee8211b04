import { _decorator, Component } from 'cc';
import { LAND_IDS } from '../../data/wilds/lands';
import { GROWTH } from '../../data/wilds/tuning';
import { familyOf } from '../../data/wilds/visuals';
import type { GameEvent } from '../../rules';
import { GlobalThis } from '../../state/GlobalThis';
import { requests, type SoundName } from '../shell/requests';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { beastName } from './beastWords';

const { ccclass } = _decorator;

function play(sound: SoundName): void {
  requests.emit({ type: 'PlaySound', sound });
}

/** The toasts and sounds of a land. */
@ccclass('WildsAnnouncer')
export class WildsAnnouncer extends Component {
  protected onEnable(): void {
    GlobalThis.on('WildsSwung', ({ who }) => play(typeof who === 'number' ? 'hurt' : 'hit'), this);
    GlobalThis.on('WildsCast', () => play('skill'), this);
    GlobalThis.on('StrikeLanded', ({ element }) => play(familyOf(element)), this);
    GlobalThis.on('WildsHealed', () => play('heal'), this);
    GlobalThis.on('BeastBrokeFree', () => play('refuse'), this);
    GlobalThis.on('LandBossRallied', () => play('boss'), this);
    GlobalThis.on('Gathered', this.announceHaul, this);
    GlobalThis.on('BeastCaught', this.announceCatch, this);
    GlobalThis.on('LandBossBeaten', this.announceConquest, this);
    GlobalThis.on('RareLured', () => play('join'), this);
    GlobalThis.on('HungerFelt', this.announceHunger, this);
    GlobalThis.on('BundleFetched', this.announceBundle, this);
    GlobalThis.on(
      'RumourHeard',
      ({ land }) => toast('info', 'rumours.toast', { land: words(`land.${land}.name`) }),
      this,
    );
    GlobalThis.on('WandererFainted', this.announceFaint, this);
    GlobalThis.on(
      'CompanionFell',
      ({ species }) => toast('info', 'wilds.toast.down', { beast: beastName(species) }),
      this,
    );
    GlobalThis.on(
      'BeastGrew',
      ({ species, level }) => toast('success', 'wilds.toast.grew', { beast: beastName(species), level }),
      this,
    );
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private announceHaul({ haul, fromChest }: Extract<GameEvent, { type: 'Gathered' }>): void {
    play(fromChest ? 'win' : 'coins');
    if (!fromChest) return;
    toast('reward', 'wilds.toast.chest', {
      items: stackWords([haul]),
      hp: GROWTH.chestHp,
      stamina: GROWTH.chestStamina,
    });
  }

  private announceCatch({ species, prize }: Extract<GameEvent, { type: 'BeastCaught' }>): void {
    const beast = beastName(species);
    play('join');
    if (prize.length > 0) toast('reward', 'wilds.toast.new_species', { beast, items: stackWords(prize) });
    else toast('success', 'wilds.toast.caught', { beast });
  }

  private announceConquest({ boss, isFirst, spoils }: Extract<GameEvent, { type: 'LandBossBeaten' }>): void {
    const items = stackWords(spoils);
    const opened = LAND_IDS[GlobalThis.state.wilds.conquered.length];
    play('win');
    toast('reward', 'wilds.toast.boss', { beast: beastName(boss), items });
    if (!isFirst) return;
    const hp = GROWTH.conquestHp;
    if (opened) toast('success', 'wilds.toast.land', { land: words(`land.${opened}.name`), hp });
    else toast('success', 'wilds.toast.last_land', { hp });
  }

  private announceFaint({ dropped }: Extract<GameEvent, { type: 'WandererFainted' }>): void {
    play('lose');
    if (dropped.length > 0) toast('warning', 'wilds.toast.dropped', { items: stackWords(dropped) });
    else toast('info', 'wilds.toast.fainted');
  }

  private announceHunger(): void {
    play('refuse');
    toast('warning', GlobalThis.state.wilds.belly > 0 ? 'wilds.toast.hungry' : 'wilds.toast.starving');
  }

  private announceBundle({ holds }: Extract<GameEvent, { type: 'BundleFetched' }>): void {
    play('coins');
    toast('reward', 'wilds.toast.fetched', { items: stackWords(holds) });
  }
}
