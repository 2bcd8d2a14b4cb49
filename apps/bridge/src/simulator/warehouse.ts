import type { Picture } from '../driver.ts';
import { round } from './model.ts';

/** The floor runs from minus to plus this many metres, both ways. */
export const HALF_FLOOR = 10;

export interface Pose {
  x: number;
  y: number;
  theta: number;
}

const GRID = Array.from({ length: HALF_FLOOR + 1 }, (_, index) => 2 * index - HALF_FLOOR)
  .map((at) => `M${at} -10V10M-10 ${at}H10`)
  .join('');
const RACKS = [-14, 11].flatMap((x) =>
  [-10, -4.75, 0.5, 5.75].map((y) => `<rect x="${x}" y="${y}" width="3" height="4.25" rx="0.2" fill="#b98a52"/>`),
);

// One for the whole process: the robots of a simulated fleet mostly stand in the same spot.
let last: { svg: string; picture: Promise<Picture> } | undefined;

/** The floor from above, with the rover on it. */
export function warehouseView({ x, y, theta }: Pose, lights: boolean): Promise<Picture> {
  const place = `translate(${round(x, 2)} ${round(y, 2)}) rotate(${Math.round((theta * 180) / Math.PI)})`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480" viewBox="-15 -11.25 30 22.5">
    <rect x="-15" y="-11.25" width="30" height="22.5" fill="#343a44"/>
    <g transform="scale(1 -1)">
      <rect x="-10" y="-10" width="20" height="20" fill="#d5d9de" stroke="#e8c21a" stroke-width="0.25"/>
      <path d="${GRID}" stroke="#b3b9c1" stroke-width="0.05"/>
      <path d="M-10 0H10M0 -10V10" stroke="#8b929c" stroke-width="0.08"/>
      ${RACKS.join('')}
      <g transform="${place}">
        ${lights ? '<path d="M0.8 0L4 1.5V-1.5Z" fill="#fff27a" opacity="0.85"/>' : ''}
        <rect x="-0.55" y="-0.8" width="0.8" height="1.6" rx="0.1" fill="#1d2026"/>
        <rect x="-0.9" y="-0.6" width="1.8" height="1.2" rx="0.25" fill="#f2641e"/>
        <path d="M0.8 0L0.35 0.35V-0.35Z" fill="#ffffff"/>
      </g>
    </g>
  </svg>`;

  if (last?.svg !== svg) last = { svg, picture: render(svg) };
  return last.picture;
}

async function render(svg: string): Promise<Picture> {
  const { default: sharp } = await import('sharp');
  return { bytes: await sharp(Buffer.from(svg)).jpeg().toBuffer() };
}
