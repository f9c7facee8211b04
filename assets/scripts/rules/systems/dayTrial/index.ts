export { dayTrialSystem } from './system';
