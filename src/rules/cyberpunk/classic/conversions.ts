export { layeredSp } from './layers';
