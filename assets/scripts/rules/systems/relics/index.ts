export { relicsSystem } from './system';
