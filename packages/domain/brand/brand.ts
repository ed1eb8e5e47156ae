/** The colours of a brand that chooses none. Any other palette keeps their roles and their relations. */
export const DEFAULT_COLORS = {
  paper: '#FBF6EA',
  white: '#FFFDF8',
  sand: '#F2E9D3',
  sage: '#DDE8CF',
  sky: '#CFE6E4',
  line: '#DDD3BA',
  stone: '#6F7D73',
  inkMuted: '#4A5950',
  ink: '#1F2B25',
  mist: '#C5D6C4',
  leaf: '#2A6540',
  pine: '#2B5343',
  forest: '#12372A',
  night: '#0B261D',
  lemon: '#F6D743',
  lemonLight: '#FBE98C',
  clay: '#9E421D',
  danger: '#A3261B',
  dangerLight: '#FBE9E4',
};

export type ColorName = keyof typeof DEFAULT_COLORS;
/** Each as `#RRGGBB`. */
export type Palette = Record<ColorName, string>;

export const COLOR_NAMES = Object.keys(DEFAULT_COLORS) as ColorName[];

/** The colours that the others follow, with what each is for. */
export const MAIN_COLORS = {
  forest: 'Headings, the footer and dark bands. It must be dark.',
  leaf: 'Links and icons. It must be dark enough to read on paper.',
  lemon: 'The main button, and accents on dark bands. It must be light.',
  paper: 'The background of pages. It must be light.',
} satisfies Partial<Palette>;

/** In pixels: the corners of a card. The other corners keep their proportion to it. */
export const CORNER_RADIUS = { default: 14, max: 32 };

export const BUILT_IN_FONTS = { display: ['Fraunces', 'Nunito Sans'], text: ['Nunito Sans'] } as const;

/** What `content/brand/brand.yml` says. */
export interface BrandChoices {
  /** A colour that is left out follows a main one. */
  colors: Partial<Palette>;
  /** Each is a built-in font's name, or a file beside the brand file. `textBold` is always a file. */
  fonts: { display: string; text: string; textBold?: string };
  cornerRadius: number;
  logo?: { file?: string; showsName?: boolean; icon?: string };
}

/** The design tokens that follow from those choices. */
export interface BrandTokens {
  color: Palette;
  font: { display: string; text: string };
  radius: { sm: string; md: string; lg: string; xl: string; pill: string };
  shadow: { card: string; raised: string };
}

export interface BrandLogo {
  /** A `data:` address, so that it shows with no network and in other apps. */
  src: string;
  width: number;
  height: number;
  /** The picture spells the organisation's name, which is then not written beside it. */
  showsName: boolean;
}

/** Where the site serves what e-mails show. Mails that were sent long ago still ask for these. */
export const BRAND_PATHS = {
  logo: '/brand/logo.png',
  display: '/brand/display-latin.woff2',
  text: '/brand/text-latin.woff2',
};
