export { peachesSystem } from './system';
