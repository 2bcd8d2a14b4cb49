import type { Message } from '../driver.ts';
import { round } from './model.ts';

const IDLE_PERCENT_PER_SECOND = 1 / 120;
const CHARGE_PERCENT_PER_SECOND = 1 / 10;
const PERCENT_PER_METRE = 0.05;
const CHARGE_FROM = 2;
const CHARGE_TO = 95;

export interface Battery {
  /** In percent. */
  battery: number;
  charging: boolean;
}

/** A battery that is nearly flat gets charged, so a demo that is left running stays alive. */
export function useBattery(state: Battery, seconds: number, metres: number): void {
  state.charging = state.battery < (state.charging ? CHARGE_TO : CHARGE_FROM);
  const perSecond = state.charging ? CHARGE_PERCENT_PER_SECOND : -IDLE_PERCENT_PER_SECOND;
  state.battery = Math.min(100, Math.max(0, state.battery + perSecond * seconds - PERCENT_PER_METRE * metres));
}

/** Like a real one, it reports whole percents, and NaN for what it does not measure. */
export function batteryState({ battery, charging }: Battery): Message {
  const now = Date.now();
  return {
    header: { stamp: { sec: Math.floor(now / 1000), nanosec: (now % 1000) * 1e6 }, frame_id: 'base_link' },
    voltage: round(21 + 0.042 * battery, 2),
    temperature: 'NaN',
    current: 'NaN',
    charge: 'NaN',
    capacity: 'NaN',
    design_capacity: 40,
    percentage: Math.round(battery) / 100,
    power_supply_status: charging ? 1 : 2,
    power_supply_health: 1,
    power_supply_technology: 2,
    present: true,
    cell_voltage: [],
    cell_temperature: [],
    location: '',
    serial_number: '',
  };
}
