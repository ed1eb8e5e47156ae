import { BUILT_IN_FONTS } from '@arbolitos/domain/brand/brand.ts';
import React, { useEffect, useId, useState, type ReactElement } from 'react';
import { bringFont } from './bringFont.ts';
import { isFontFile } from './downloadBrand.ts';
import { broughtFonts, type Trial } from './trial.ts';

type Choice = Trial['fonts'];

interface FontsProps {
  fonts: Choice;
  saved: Choice;
  onChange: (fonts: Choice) => void;
}

const LABELS = { display: 'Headings', text: 'Text', textBold: 'Bold text' };

export function Fonts({ fonts, saved, onChange }: FontsProps): ReactElement {
  const [brought, setBrought] = useState<string[]>([]);
  const [fault, setFault] = useState('');
  const id = useId();
  useEffect(() => void broughtFonts().then((files) => setBrought(Object.keys(files))), [fonts]);
  const savedFiles = Object.values(saved).filter(isFontFile);
  const files = [...new Set([...savedFiles, ...brought, ...Object.values(fonts).filter(isFontFile)])];

  function choose(role: keyof Choice, font: string): void {
    setFault('');
    // A bold belongs to its text font.
    const textBold = role === 'text' ? (font === saved.text ? saved.textBold : undefined) : fonts.textBold;
    onChange({ ...fonts, textBold, [role]: font || undefined });
  }

  async function bring(role: keyof Choice, input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    try {
      if (file) choose(role, await bringFont(file, savedFiles));
    } catch (error) {
      setFault((error as Error).message);
    }
    input.value = '';
  }

  const roles: (keyof Choice)[] = isFontFile(fonts.text)
    ? ['display', 'text', 'textBold']
    : ['display', 'text'];
  return (
    <section aria-label="Fonts">
      <h2>Fonts</h2>
      {roles.map((role) => (
        <div key={role} className="font">
          <label htmlFor={id + role}>{LABELS[role]}</label>
          <select
            id={id + role}
            value={fonts[role] ?? ''}
            onChange={({ target }) => choose(role, target.value)}
          >
            {role === 'textBold' && <option value="">From the text font</option>}
            {[...(role === 'textBold' ? [] : BUILT_IN_FONTS[role]), ...files].map((font) => (
              <option key={font}>{font}</option>
            ))}
          </select>
          <label className="file">
            Font file…
            <input
              type="file"
              accept=".ttf,.otf,.woff,.woff2"
              aria-label={`Font file for ${LABELS[role].toLowerCase()}`}
              onChange={({ target }) => void bring(role, target)}
            />
          </label>
        </div>
      ))}
      {fault && <small role="alert">{fault}</small>}
      <small>
        Use a font whose licence allows the web and PDFs. The certificate shows it once it is saved.
      </small>
    </section>
  );
}
