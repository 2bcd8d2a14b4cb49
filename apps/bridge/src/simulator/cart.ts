import { z } from 'zod';
import type { Message } from '../driver.ts';
import { type Battery, batteryState, useBattery } from './battery.ts';
import { type Model, round } from './model.ts';

const METRES_PER_SECOND = 0.5;

const rider = z.object({ name: z.string().default(''), phone: z.string().default('') }).prefault({});
export type Rider = z.output<typeof rider>;

/** The number is from a range that is kept for fiction. */
export const DEMO_RIDER: Rider = { name: 'Demo Rider', phone: '+1 202 555 0142' };

export interface CartState extends Battery {
  /** Null between trips. */
  trip: { rider: Rider; distance_m: number } | null;
  locked: boolean;
}

/** A rental cart. It starts in the middle of a trip, and would lock itself under its rider if it were told to. */
export function createCart(): Model<CartState> {
  const state: CartState = { trip: { rider: DEMO_RIDER, distance_m: 0 }, locked: false, battery: 64, charging: false };
  const verdict = (success: boolean, message: string): Message => ({ success, message });

  return {
    state,
    isMoving: () => false,
    advance(seconds, timeScale) {
      const metres = state.locked ? 0 : METRES_PER_SECOND * seconds * timeScale;
      if (state.trip) state.trip = { ...state.trip, distance_m: state.trip.distance_m + metres };
      useBattery(state, seconds, 0);
    },
    topics: {
      '/battery_state': { type: 'sensor_msgs/msg/BatteryState', read: () => batteryState(state) },
      '/locked': { type: 'std_msgs/msg/Bool', read: () => ({ data: state.locked }) },
      '/trip': {
        type: 'cart_msgs/msg/Trip',
        read: () => ({
          active: state.trip !== null,
          rider: state.trip?.rider ?? { name: '', phone: '' },
          distance_m: round(state.trip?.distance_m ?? 0, 1),
        }),
      },
    },
    services: {
      '/lock': {
        type: 'std_srvs/srv/SetBool',
        answer({ data }) {
          state.locked = data === true;
          return verdict(true, `The cart is ${state.locked ? 'locked' : 'unlocked'}.`);
        },
      },
      '/start_trip': {
        type: 'cart_msgs/srv/StartTrip',
        answer(request) {
          if (state.locked) return verdict(false, 'The cart is locked.');
          if (state.trip) return verdict(false, 'A trip is in progress.');
          state.trip = { rider: rider.parse(request.rider), distance_m: 0 };
          return verdict(true, 'The trip has started.');
        },
      },
      '/end_trip': {
        type: 'std_srvs/srv/Trigger',
        answer() {
          if (!state.trip) return verdict(false, 'No trip is in progress.');
          state.trip = null;
          return verdict(true, 'The trip has ended.');
        },
      },
    },
    actions: {},
  };
}
