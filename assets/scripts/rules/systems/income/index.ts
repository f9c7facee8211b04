export {
  awayIncome,
  awayIncomePerMs,
  baseIncome,
  heroBonusPercent,
  incomeOver,
  incomePerSecond,
  newSitting,
  onlineBonusPercent,
  prizeGold,
} from './income';
export { incomeSystem } from './system';
