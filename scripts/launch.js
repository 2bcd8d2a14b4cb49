// Behind every npm script.
import './launcher/check-node.js';

await import('./launcher/main.ts');
