import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import './brand/register.tsx';

const { name, tokens, logo } = window.brand;
const { paper, forest, leaf, ink, line } = tokens.color;

/** Storybook takes its title as HTML. */
function title(): string {
  const row = document.createElement('span');
  row.style.cssText = `display:flex;align-items:center;gap:8px;font:600 20px/1.1 ${tokens.font.display};color:${forest}`;
  const picture = Object.assign(new Image(), { src: logo.src, alt: logo.showsName ? name : '' });
  picture.style.cssText = 'height:28px;max-width:100%;object-fit:contain';
  row.append(picture, logo.showsName ? '' : name);
  return row.outerHTML;
}

addons.setConfig({
  theme: create({
    base: 'light',
    brandTitle: title(),
    colorPrimary: forest,
    colorSecondary: leaf,
    appBg: paper,
    appBorderColor: line,
    textColor: ink,
  }),
});
