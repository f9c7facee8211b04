import { clerkAnanda } from './clerk-ananda';
import { clerkKasyapa } from './clerk-kasyapa';
import { cloudFordFerryman } from './cloud-ford-ferryman';
import { coldRhino } from './cold-rhino';
import { dustRhino } from './dust-rhino';
import { forgottenTurtle } from './forgotten-turtle';
import { heatRhino } from './heat-rhino';
import { jadeRabbit } from './jade-rabbit';
import { kouHouseRobber } from './kou-house-robber';

export const BOSS_FIGURES = {
  clerk_ananda: clerkAnanda,
  clerk_kasyapa: clerkKasyapa,
  cloud_ford_ferryman: cloudFordFerryman,
  cold_rhino: coldRhino,
  dust_rhino: dustRhino,
  forgotten_turtle: forgottenTurtle,
  heat_rhino: heatRhino,
  jade_rabbit: jadeRabbit,
  kou_house_robber: kouHouseRobber,
};
