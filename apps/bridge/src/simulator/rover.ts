import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import type { Message, Outcome } from '../driver.ts';
import { type Battery, batteryState, useBattery } from './battery.ts';
import { exampleUrl } from './examples.ts';
import { type Model, round } from './model.ts';
import { HALF_FLOOR, type Pose, warehouseView } from './warehouse.ts';

const TURN_RATE = 2;
const AT_REST = { linear: 0, angular: 0 };

export interface RoverState extends Battery {
  pose: Pose;
  /** Metres and radians a second. Like a real base, it keeps its last command until it gets another. */
  velocity: { linear: number; angular: number };
  lights: boolean;
}

const axis = z.number().default(0);
const twist = z.object({ linear: z.object({ x: axis }).prefault({}), angular: z.object({ z: axis }).prefault({}) });
const target = z.object({ x: axis, y: axis, speed: z.number().positive().default(1) });

interface Journey extends z.output<typeof target> {
  length: number;
  onFeedback(feedback: Message): void;
  resolve(outcome: Outcome): void;
}

/** A differential-drive warehouse robot. */
export function createRover(): Model<RoverState> {
  const state: RoverState = {
    pose: { x: 0, y: 0, theta: 0 },
    velocity: AT_REST,
    battery: 87,
    charging: false,
    lights: false,
  };
  let journey: Journey | undefined;

  const distanceTo = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - state.pose.x, y - state.pose.y);
  const position = (): Message => ({ x: round(state.pose.x, 3), y: round(state.pose.y, 3) });

  function end(outcome: Outcome): void {
    if (!journey) return;
    journey.resolve({ result: position(), ...outcome });
    journey = undefined;
    state.velocity = AT_REST;
  }

  function abort(message: string): void {
    end({ state: 'failed', error: { code: 'aborted', message } });
  }

  /** Turns on the spot until it faces the target, then drives straight there. */
  function travel(to: Journey, seconds: number): void {
    if (Math.max(Math.abs(to.x), Math.abs(to.y)) > HALF_FLOOR) return abort('The target is outside the warehouse.');
    const { x, y, theta } = state.pose;
    const distance = distanceTo(to);
    const turn = distance === 0 ? 0 : wrap(Math.atan2(to.y - y, to.x - x) - theta);
    const driving = seconds - Math.abs(turn) / TURN_RATE;

    if (driving < 0) {
      state.velocity = { linear: 0, angular: Math.sign(turn) * TURN_RATE };
      state.pose = { x, y, theta: wrap(theta + state.velocity.angular * seconds) };
    } else if (to.speed * driving < distance) {
      state.velocity = { linear: to.speed, angular: 0 };
      state.pose = roll({ x, y, theta: theta + turn }, state.velocity, driving);
    } else {
      state.pose = { x: to.x, y: to.y, theta: wrap(theta + turn) };
      return end({ state: 'succeeded' });
    }
    const remaining = distanceTo(to);
    to.onFeedback({ progress: round(1 - remaining / to.length, 3), distance_remaining: round(remaining, 3) });
  }

  return {
    state,
    isMoving: () => journey !== undefined || state.velocity.linear !== 0 || state.velocity.angular !== 0,
    advance(seconds, timeScale) {
      const before = state.pose;
      if (journey) travel(journey, seconds * timeScale);
      else state.pose = roll(state.pose, state.velocity, seconds * timeScale);
      useBattery(state, seconds, distanceTo(before));
    },
    topics: {
      '/battery_state': { type: 'sensor_msgs/msg/BatteryState', read: () => batteryState(state) },
      '/pose': { type: 'geometry_msgs/msg/Pose2D', read: () => ({ ...position(), theta: round(state.pose.theta, 3) }) },
      '/lights': { type: 'std_msgs/msg/Bool', read: () => ({ data: state.lights }) },
      '/camera/image/compressed': {
        type: 'sensor_msgs/msg/CompressedImage',
        capture: () => warehouseView(state.pose, state.lights),
      },
      '/cmd_vel': {
        type: 'geometry_msgs/msg/Twist',
        write(message) {
          const { linear, angular } = twist.parse(message);
          if (linear.x !== 0 || angular.z !== 0) abort('A velocity command took over.');
          state.velocity = { linear: linear.x, angular: angular.z };
        },
      },
    },
    services: {
      '/set_lights': {
        type: 'std_srvs/srv/SetBool',
        answer({ data }) {
          state.lights = data === true;
          return { success: true, message: `The lights are ${state.lights ? 'on' : 'off'}.` };
        },
      },
    },
    actions: {
      '/drive_to': {
        type: 'rover_msgs/action/DriveTo',
        start(goal, onFeedback) {
          const to = target.parse(goal);
          const { promise, resolve } = Promise.withResolvers<Outcome>();
          abort('A newer goal took over.');
          journey = { ...to, length: distanceTo(to), onFeedback, resolve };
          return { outcome: promise, cancel: () => journey?.resolve === resolve && end({ state: 'cancelled' }) };
        },
        cancel() {
          const wasUnderWay = journey !== undefined;
          end({ state: 'cancelled' });
          return wasUnderWay;
        },
      },
    },
    description: {
      urdfPath: fileURLToPath(exampleUrl('rover_description/urdf/rover.urdf')),
      packageFolder: fileURLToPath(exampleUrl('rover_description')),
    },
  };
}

/** Follows the arc of a constant velocity, as far as the walls allow. */
function roll({ x, y, theta }: Pose, { linear, angular }: RoverState['velocity'], seconds: number): Pose {
  const half = (angular * seconds) / 2;
  const chord = linear * seconds * (half === 0 ? 1 : Math.sin(half) / half);
  return {
    x: withinWalls(x + chord * Math.cos(theta + half)),
    y: withinWalls(y + chord * Math.sin(theta + half)),
    theta: wrap(theta + 2 * half),
  };
}

function withinWalls(coordinate: number): number {
  return Math.min(HALF_FLOOR, Math.max(-HALF_FLOOR, coordinate));
}

function wrap(angle: number): number {
  return Math.abs(angle) <= Math.PI ? angle : Math.atan2(Math.sin(angle), Math.cos(angle));
}
