import { MINUTE_MS } from '../tuning';

export const SWEEP = {
  ticketMs: 30 * MINUTE_MS,
  /** Time adds no ticket to this many. Prizes do. */
  mostTickets: 48,
  firstTickets: 6,
  winsPerTicket: 10,
  coresPerTicket: 1,
} as const;
