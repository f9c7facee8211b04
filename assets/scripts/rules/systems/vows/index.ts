export { vowsSystem } from './system';
