export { endingSystem } from './system';
