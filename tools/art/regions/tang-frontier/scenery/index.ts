import type { Region } from '../../../scenery/region';
import { blackWindCave, elixirTerrace, guanyinMonastery, hermitsPit } from './dwellings';
import { doubleForkRidge, eagleGriefGorge, twoRealmsMountain, whiteMistGrove, yellowWindRidge } from './wilds';

export const SCENERY: Region = {
  id: 'tang_frontier',
  seed: 4,
  palette: {
    zenith: '#d9dfcf',
    glow: '#f5dfb6',
    sun: '#d9553a',
    farPeaks: '#7f9ea8',
    middlePeaks: '#4f8791',
    nearPeaks: '#33605f',
    verge: '#aab888',
    soil: '#e4cd9c',
    grass: '#3d4f38',
  },
  landmarks: {
    double_fork_ridge: doubleForkRidge,
    hermits_pit: hermitsPit,
    two_realms_mountain: twoRealmsMountain,
    eagle_grief_gorge: eagleGriefGorge,
    guanyin_monastery: guanyinMonastery,
    white_mist_grove: whiteMistGrove,
    elixir_terrace: elixirTerrace,
    black_wind_cave: blackWindCave,
    yellow_wind_ridge: yellowWindRidge,
  },
};
