export {
  awayIncome,
  baseIncome,
  heroBonusPercent,
  incomeOver,
  incomePerSecond,
  newSitting,
  onlineBonusPercent,
  prizeGold,
} from './income';
export { incomeSystem } from './system';
