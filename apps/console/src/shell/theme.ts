import { createTheme, defaultVariantColorsResolver, type VariantColorsResolver } from '@mantine/core';

/** The colours of theme.css that a badge, an alert or a button can have. */
export type Tone = 'accent' | 'good' | 'warn' | 'bad' | 'muted';

const variantColorResolver: VariantColorsResolver = (input) => {
  const tone = input.color === undefined || input.color === input.theme.primaryColor ? 'accent' : input.color;
  const [color, tint, border] = [`var(--${tone})`, `var(--${tone}-tint)`, '1px solid transparent'];
  switch (input.variant) {
    case 'filled':
      return { background: color, hover: `color-mix(in srgb, ${color} 88%, black)`, color: 'var(--on-accent)', border };
    case 'light':
      return { background: tint, hover: `color-mix(in srgb, ${tint} 92%, ${color})`, color, border };
    case 'subtle':
      return { background: 'transparent', hover: tint, color, border };
    default:
      return defaultVariantColorsResolver(input);
  }
};

export const theme = createTheme({
  primaryColor: 'teal',
  variantColorResolver,
  colors: {
    // biome-ignore format: one scale a line
    dark: ['#e6eeed', '#c3d0ce', '#9fb1af', '#6b7d7c', '#2a3638', '#222d2f', '#1b2527', '#161e20', '#0f1617', '#0d1314'],
  },
  fontFamily: 'system-ui, sans-serif',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: {
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.9rem' } },
  },
  components: {
    Badge: { defaultProps: { variant: 'light', color: 'muted' } },
    Select: { defaultProps: { comboboxProps: { keepMounted: false } } },
    Checkbox: { defaultProps: { radius: 'sm', iconColor: 'var(--on-accent)' } },
    InputWrapper: { defaultProps: { withAsterisk: false } },
    Modal: { defaultProps: { radius: 'lg', padding: 'lg', closeButtonProps: { 'aria-label': 'Close' } } },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
    Timeline: { styles: { itemTitle: { fontWeight: 600, lineHeight: '26px', marginBottom: 0 } } },
    Radio: { defaultProps: { iconColor: 'var(--on-accent)' } },
    Switch: { defaultProps: { withThumbIndicator: false } },
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { inherit: true } },
  },
});
