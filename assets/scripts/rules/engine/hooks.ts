import type { AllHooks, Hooks } from '../core';
import { SYSTEMS } from './systems';

function all<Name extends keyof Hooks>(name: Name): Hooks[Name][] {
  return SYSTEMS.flatMap((system: Partial<Hooks>) => {
    const hook = system[name] as Hooks[Name] | undefined;
    return hook === undefined ? [] : [hook];
  });
}

export const HOOKS: AllHooks = {
  heroSources: all('heroSources'),
  partySources: all('partySources'),
  heroWays: all('heroWays'),
  beasts: all('beasts'),
  lifeChanges: all('lifeChanges'),
  modifiers: all('modifiers'),
  clock: all('clock'),
  onWin: all('onWin'),
  onFirstClear: all('onFirstClear'),
  afterFight: all('afterFight'),
  onGold: all('onGold'),
  onPartyChanged: all('onPartyChanged'),
  onRebirth: all('onRebirth'),
  bouts: all('bouts'),
  attention: all('attention'),
};
