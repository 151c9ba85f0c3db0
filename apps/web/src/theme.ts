import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const SERIF = "'Fraunces Variable', Georgia, serif";

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  headings: {
    fontFamily: SERIF,
    fontWeight: '600',
    sizes: {
      h1: { fontSize: 'clamp(1.6rem, 4vw, 2.1rem)', lineHeight: '1.2' },
      h2: { fontSize: '1.3rem', lineHeight: '1.3' },
      h3: { fontSize: '1.1rem', lineHeight: '1.3' },
    },
  },
  // Each colour's shade 8 carries white text, and its shades 9 and 2 are text on the light and dark pages, at 4.5:1.
  colors: {
    verdigris: [
      '#e9f6f3',
      '#d2ebe6',
      '#9fd8cf',
      '#79c6ba',
      '#55b1a3',
      '#3a9b8d',
      '#2c8679',
      '#24786d',
      '#1d6a61',
      '#15524b',
    ],
    brass: [
      '#fbf5e4',
      '#f4e8c4',
      '#ead28e',
      '#dfbd60',
      '#d0a63a',
      '#b88e24',
      '#a07a1a',
      '#8c6a14',
      '#79590e',
      '#60460a',
    ],
    red: ['#fdeeec', '#f9d9d5', '#f4b3ab', '#ec8d82', '#e0695c', '#d14c3e', '#bf3b2d', '#b03427', '#a12d21', '#84231a'],
    gray: [
      '#f7f4ed',
      '#f0ece2',
      '#e7e2d6',
      '#dbd5c6',
      '#8b8576',
      '#726c5f',
      '#5f5a4f',
      '#504c43',
      '#3d3a33',
      '#25231f',
    ],
    dark: [
      '#e6e4de',
      '#c9c7c0',
      '#a9a9a3',
      '#8f918d',
      '#3b4143',
      '#2e3436',
      '#23282a',
      '#1d2123',
      '#15181a',
      '#101213',
    ],
  },
  primaryColor: 'verdigris',
  primaryShade: 8,
  black: '#25231f',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 600, size: 'lg', px: 8, fz: 'xs' } },
    Checkbox: { defaultProps: { radius: 'sm' } },
    Paper: { defaultProps: { withBorder: true } },
    Anchor: { defaultProps: { underline: 'always' } },
    CloseButton: { defaultProps: { 'aria-label': 'Close' } },
  },
});

const COLOURS = ['verdigris', 'brass', 'red', 'gray'];

function textIn(shade: number): Record<string, string> {
  return Object.fromEntries(
    COLOURS.flatMap((colour) =>
      ['light-color', 'text', 'outline'].map((use) => [
        `--mantine-color-${colour}-${use}`,
        `var(--mantine-color-${colour}-${shade})`,
      ]),
    ),
  );
}

/** Mantine's own greys and tints fall short of WCAG AA contrast. */
export const contrast: CSSVariablesResolver = () => ({
  variables: { '--serif': SERIF },
  light: {
    ...textIn(9),
    '--page': '#f7f4ed',
    '--rule': '#dbd5c6',
    '--mantine-color-dimmed': 'var(--mantine-color-gray-6)',
    '--mantine-color-placeholder': 'var(--mantine-color-gray-5)',
    '--mantine-color-error': 'var(--mantine-color-red-8)',
  },
  dark: {
    ...textIn(2),
    '--page': '#15181a',
    '--rule': '#3b4143',
    '--mantine-color-anchor': 'var(--mantine-color-verdigris-3)',
    '--mantine-color-error': 'var(--mantine-color-red-3)',
  },
});
