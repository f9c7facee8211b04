import fc from 'fast-check';
import { HOTBAR_ITEM_IDS } from '../../../assets/scripts/data/wilds/kit';
import { LAND_IDS } from '../../../assets/scripts/data/wilds/lands';
import type { Command } from '../../../assets/scripts/rules';
import { surveyOf } from '../../../assets/scripts/rules/systems/wilds/lands';
import { DIRECTIONS } from '../../../assets/scripts/rules/world/tiles';

const upTo = (max: number) => fc.oneof({ arbitrary: fc.integer({ min: -1, max }), weight: 9 }, fc.constant(0.5));
const tile = fc.record({ x: upTo(40), y: upTo(50) });
const find = fc.constantFrom(...surveyOf('meadow').finds.map(({ at }) => at));
const item = fc.constantFrom(...HOTBAR_ITEM_IDS, 'wood');
const of = <Type extends string>(...types: Type[]) => fc.constantFrom(...types);

export const WILDS_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: of('ResumeTrip', 'PauseTrip', 'LeaveLand', 'Jump', 'UseBeastSkill', 'ThrowOrb') }),
  fc.record({ type: of('EnterLand'), land: fc.constantFrom(...LAND_IDS) }),
  fc.record({ type: of('SteerInLand'), direction: fc.constantFrom(null, ...DIRECTIONS) }),
  fc.record({ type: of('WalkInLand'), to: tile }),
  fc.record({ type: of('SetRunning'), running: fc.boolean() }),
  fc.record({ type: of('SetRiding'), riding: fc.boolean() }),
  fc.record({ type: of('Gather'), at: fc.oneof(tile, find) }),
  fc.record({ type: of('AttackBeast'), index: upTo(41) }),
  fc.record({ type: of('UseKit'), item }),
  fc.record({ type: of('SetHotbar'), slot: upTo(5), item: fc.option(item) }),
  fc.record({ type: of('JoinTeam', 'LeaveTeam', 'LeadTeam', 'ReleaseBeast'), uid: upTo(5) }),
];
