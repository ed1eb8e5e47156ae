import fs from 'node:fs';
import path from 'node:path';
import { fillPrices } from '@arbolitos/domain/fillPrices.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { Prices } from '@arbolitos/domain/prices.ts';
import type { Retention } from '@arbolitos/domain/retention.ts';
import { imageSize } from 'image-size';
import { isGroup, mapTexts, parseYaml, type YamlFile } from './parseYaml.ts';
import { PRICES_FILE, readPrices } from './prices.ts';
import { fileError } from './problems.ts';
import { fillPeriods, isMisnamedRetention, readRetention, RETENTION_FILE } from './retention.ts';

export interface Size {
  width: number;
  height: number;
}

const WEB_FORMATS = ['jpg', 'png', 'webp', 'gif', 'svg', 'avif'];

/** Every file below `root`, with forward slashes, less hidden files and what editors leave behind. */
export function listFiles(root: string, prefix = ''): string[] {
  if (!fs.existsSync(root)) return [];
  return fs
    .readdirSync(root, { withFileTypes: true })
    .filter(({ name }) => !/^[.~]|~$|^(Thumbs\.db|desktop\.ini)$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(path.join(root, entry.name), `${prefix}${entry.name}/`)
        : `${prefix}${entry.name}`,
    )
    .sort();
}

function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8').decode(bytes);
}

function measure(bytes: Buffer): Size | undefined {
  try {
    const { width, height, type = '', orientation = 1 } = imageSize(bytes);
    if (!WEB_FORMATS.includes(type)) return undefined;
    // A phone held upright stores its photo on its side.
    return orientation >= 5 ? { width: height, height: width } : { width, height };
  } catch {
    return undefined;
  }
}

/** Groups are joined field by field. A text or a list is taken whole. */
function fillIn(own: unknown, fallback: unknown): unknown {
  if (!isGroup(own) || !isGroup(fallback)) return own ?? fallback;
  const keys = Object.keys({ ...own, ...fallback });
  return Object.fromEntries(keys.map((key) => [key, fillIn(own[key], fallback[key])]));
}

/**
 * The files under content/, each read once. Names are relative to it and match in letter case on any system.
 * A file or a YAML field that it lacks comes from `defaults`, so content that is older than the code still opens.
 */
export class ContentFolder {
  readonly files: string[];
  private readonly own: string[];
  private readonly parsed = new Map<string, YamlFile>();
  private readonly sizes = new Map<string, Size | undefined>();
  private knownPrices?: Prices;

  constructor(
    private readonly root: string,
    private readonly defaults?: ContentFolder,
  ) {
    this.own = listFiles(root);
    this.files = [...new Set([...this.own, ...(defaults?.files ?? [])])].sort();
  }

  has(file: string): boolean {
    return this.files.includes(file);
  }

  text(file: string): string {
    if (!this.has(file)) throw fileError(file, 'This file is missing.');
    const text = decode(this.bytes(file)).replace(/\r\n?/g, '\n').normalize('NFC');
    const garbled = text.split('\n').findIndex((line) => line.includes('\uFFFD') || line.includes('\0'));
    if (garbled < 0) return text;
    throw fileError(file, 'Some letters on this line are unreadable. Save the file as UTF-8.', garbled + 1);
  }

  yaml(file: string): YamlFile {
    const yaml = this.parsed.get(file) ?? this.parseAndFill(file);
    this.parsed.set(file, yaml);
    return yaml;
  }

  prices(): Prices {
    return (this.knownPrices ??= readPrices(this.parse(PRICES_FILE)));
  }

  /** A text as visitors read it: with a price for each placeholder. `yaml` has done so already. */
  withPrices(text: string): string {
    return fillPrices(text, () => this.prices());
  }

  retention(): Retention {
    const misnamed = this.own.find((file) => isMisnamedRetention(file, () => this.text(file)));
    if (misnamed)
      throw fileError(
        misnamed,
        `The periods are read only from content/${RETENTION_FILE}. Give this file that name and place, or delete it.`,
      );
    return readRetention(this.parse(RETENTION_FILE));
  }

  /** As `withPrices`, for the periods for which personal data is kept. */
  withPeriods(text: string, language: Language): string {
    return fillPeriods(text, language, () => this.retention());
  }

  /** Undefined when the file is not a picture that browsers show. */
  size(file: string): Size | undefined {
    if (!this.sizes.has(file)) this.sizes.set(file, measure(this.bytes(file)));
    return this.sizes.get(file);
  }

  private parseAndFill(file: string): YamlFile {
    const yaml = this.parse(file);
    const fill = (text: string, at: string): string => {
      const isEnglish = file.startsWith('locales/en/') || at.split('.').includes('en');
      return this.withPeriods(this.withPrices(text), isEnglish ? 'en' : 'es');
    };
    return { ...yaml, data: mapTexts(yaml.data, fill) };
  }

  private parse(file: string): YamlFile {
    const yaml = parseYaml(file, this.text(file));
    return this.defaults?.has(file)
      ? { ...yaml, data: fillIn(yaml.data, this.defaults.parse(file).data) }
      : yaml;
  }

  bytes(file: string): Buffer {
    if (this.defaults && !this.own.includes(file)) return this.defaults.bytes(file);
    return fs.readFileSync(path.join(this.root, file));
  }
}
