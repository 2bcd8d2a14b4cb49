/**
 * The bridge as a library, for running robots inside another process:
 *
 *     const rover = simulate('rover', { timeScale: 50 });
 *     const bridge = startBridge({ url, token, driver: rover, backoffMs: { min: 10, max: 50 } });
 *     await bridge.ready;
 *     rover.set({ battery: 15 });
 *     await bridge.stop();
 */
export { type Bridge, startBridge } from './core/bridge.ts';
export { DEMO_RIDER } from './simulator/cart.ts';
export { exampleConfig, type SimulatedKind } from './simulator/examples.ts';
export { simulate } from './simulator/simulate.ts';
