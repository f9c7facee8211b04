import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { bestBoss } from '../../../assets/scripts/rules/systems/daily/sweep';
import { changeTickets, nextTicketMs, ticketsHeld } from '../../../assets/scripts/rules/systems/daily/tickets';
import { tendDaily } from '../../../tools/bots/daily';
import { gameAt, HOUR, MINUTE } from '../scenario';

const sweep = (game: Game, stage: number, tickets: number) => dispatch(game, { type: 'Sweep', stage, tickets });

describe('tickets', () => {
  it('come one each 30 minutes, and spending one does not restart the wait', () => {
    const game = gameAt({ cleared: 60 });
    advance(game, 40 * MINUTE);
    sweep(game, 1, 1);
    expect([ticketsHeld(game.state), nextTicketMs(game.state)]).toEqual([6, 20 * MINUTE]);
  });

  it('stop coming at 48, and bank no time meanwhile', () => {
    const { state } = gameAt();
    state.now = 100 * HOUR + 29 * MINUTE;
    changeTickets(state, -1);
    expect([ticketsHeld(state), nextTicketMs(state)]).toEqual([47, 30 * MINUTE]);
  });

  it('pass 48 by prizes, and time takes none back', () => {
    const { state } = gameAt();
    changeTickets(state, 50);
    state.now = 5 * HOUR;
    expect(ticketsHeld(state)).toBe(56);
  });
});

describe('a sweep', () => {
  it('pays ten wins a ticket, and a core only for a boss', () => {
    const game = gameAt({ cleared: 60 });
    sweep(game, 6, 1);
    expect([game.state.totals.battleGold, countOf(game.state, 'core_tang_frontier')]).toEqual([1200, 0]);
    sweep(game, 10, 2);
    expect([game.state.totals.battleGold, countOf(game.state, 'core_tang_frontier')]).toEqual([9200, 2]);
    expect([game.state.totals.sweeps, game.state.totals.wins]).toEqual([3, 0]);
  });

  it('of all tickets leaves the state that single taps leave', () => {
    const [atOnce, singly] = [gameAt({ cleared: 60 }), gameAt({ cleared: 60 })];
    sweep(atOnce, 60, 6);
    for (let tap = 0; tap < 6; tap++) sweep(singly, 60, 1);
    expect(ticketsHeld(atOnce.state)).toBe(0);
    expect(stateHash(atOnce.state)).toBe(stateHash(singly.state));
  });

  it.each([
    [61, 1, 'not_cleared'],
    [0, 1, 'not_cleared'],
    [2.5, 1, 'not_cleared'],
    [10, 7, 'not_enough_tickets'],
    [10, 0, 'not_enough_tickets'],
    [10, -1, 'not_enough_tickets'],
    [10, 1.5, 'not_enough_tickets'],
  ])('of stage %d with %d tickets is refused, and changes nothing', (stage, tickets, reason) => {
    const game = gameAt({ cleared: 60 });
    const hash = stateHash(game.state);
    expect(sweep(game, stage, tickets)).toEqual({ reason });
    expect(stateHash(game.state)).toBe(hash);
  });

  it.each([
    [135, 130],
    [90, 90],
    [810, 810],
  ])('is suggested, with %i stages cleared, on the boss at %i', (cleared, stage) => {
    expect(bestBoss(gameAt({ cleared }).state)).toBe(stage);
  });

  it('by the bot takes every ticket', () => {
    const game = gameAt({ cleared: 58, rank: 0 });
    changeTickets(game.state, 10);
    tendDaily(game);
    expect([ticketsHeld(game.state), game.state.totals.sweeps]).toEqual([0, 16]);
  });
});
