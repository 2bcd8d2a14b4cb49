import { type CartState, createCart, DEMO_RIDER, type Rider } from './cart.ts';
import { drive, type Simulation, type SimulationOptions } from './driver.ts';
import type { SimulatedKind } from './examples.ts';
import { createRover, type RoverState } from './rover.ts';

export type SimulatedRover = Simulation<RoverState>;

export interface SimulatedCart extends Simulation<CartState> {
  startTrip(rider?: Rider): void;
  endTrip(): void;
}

/** A driver for a robot that does not exist, whose state can be looked at and set. */
export function simulate(kind: 'rover', options?: SimulationOptions): SimulatedRover;
export function simulate(kind: 'cart', options?: SimulationOptions): SimulatedCart;
export function simulate(kind: SimulatedKind, options?: SimulationOptions): SimulatedRover | SimulatedCart;
export function simulate(kind: SimulatedKind, options: SimulationOptions = {}): SimulatedRover | SimulatedCart {
  if (kind === 'rover') return drive(createRover(), options);

  const cart = drive(createCart(), options);
  return Object.assign(cart, {
    startTrip: (rider = DEMO_RIDER) => cart.set({ trip: { rider, distance_m: 0 } }),
    endTrip: () => cart.set({ trip: null }),
  });
}
