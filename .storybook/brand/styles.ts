import { styled } from 'storybook/theming';

// Neutral, so that the panel lends no colour to the ones on trial.
const INK = '#1f2326';
const QUIET = '#5a636b';
const LINE = '#dde1e4';
const RED = '#b0201a';
const RING = 'box-shadow: inset 0 0 0 1px rgb(0 0 0 / 16%);';

/** Below this, Storybook lays itself out for a phone. */
export const PHONE_WIDTH = 600;

export const Dot = styled.span`
  width: 12px;
  height: 12px;
  border: 1.5px solid;
  border-radius: 50%;
  &[data-on='true'] {
    border: 0;
    background: conic-gradient(#e5484d, #f5b82e, #30a46c, #3e63dd, #e5484d);
  }
`;

export const Drawer = styled.aside`
  position: fixed;
  inset: 40px 0 0 auto;
  z-index: 10;
  display: flex;
  flex-direction: column;
  width: min(400px, 100vw);
  overflow-y: auto;
  background: #fff;
  box-shadow: -8px 8px 24px rgb(0 0 0 / 16%);
  @media (max-width: ${PHONE_WIDTH - 1}px) {
    top: 45vh;
    width: 100vw;
  }
  > div {
    min-height: auto;
  }
  .close {
    align-self: end;
    margin: 4px 8px 0;
    padding: 6px 8px;
    border: 0;
    background: none;
    color: ${QUIET};
    font: inherit;
    font-size: 13px;
    cursor: pointer;
  }
`;

export const Sheet = styled.div`
  min-height: 100%;
  background: #fff;
  color: ${INK};
  font-size: 13px;
  line-height: 1.35;

  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  h2,
  h3,
  b,
  label {
    font-size: 13px;
    font-weight: 700;
  }
  h2 {
    font-size: 14px;
    line-height: 24px;
  }
  small {
    display: block;
    color: ${QUIET};
    font-size: 12px;
  }
  [role='alert'],
  [data-failing='true'] {
    color: ${RED};
  }
  button,
  select,
  input[type='text'],
  .file {
    box-sizing: border-box;
    height: 30px;
    padding: 0 10px;
    border: 1px solid #b9c0c6;
    border-radius: 6px;
    background: #fff;
    color: inherit;
    font: inherit;
  }
  button,
  .file {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
    &:hover {
      border-color: ${INK};
    }
  }
  select {
    text-overflow: ellipsis;
  }
  button:disabled {
    opacity: 0.4;
    pointer-events: none;
  }
  button.main {
    border-color: ${INK};
    background: ${INK};
    color: #fff;
  }
  button.link {
    height: auto;
    padding: 0;
    border: 0;
    font-weight: 400;
    text-decoration: underline;
  }
  *:focus-visible,
  .file:focus-within {
    outline: 2px solid #1558c0;
    outline-offset: 1px;
  }
  summary {
    padding: 4px 0;
    color: ${QUIET};
    cursor: pointer;
  }
  details[open] summary {
    margin-bottom: 6px;
  }

  header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    padding: 7px 16px;
    border-bottom: 1px solid ${LINE};
    background: #fff;
    p {
      flex: 1 1 320px;
    }
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    align-items: start;
    gap: 20px 28px;
    padding: 12px 16px 16px;
  }
  section,
  .list,
  .stack,
  .fault {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .stack {
    gap: 14px;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    h2,
    h3 {
      margin-right: auto;
    }
  }

  button.palette {
    gap: 0;
    width: 34px;
    height: 24px;
    padding: 0;
    overflow: hidden;
    i {
      flex: 1;
      height: 100%;
    }
  }
  .strip {
    display: inline-flex;
    margin-left: 10px;
    border-radius: 4px;
    overflow: hidden;
    vertical-align: middle;
    i {
      width: 10px;
      height: 14px;
    }
  }
  .colour {
    display: grid;
    grid-template-columns: 36px 1fr 78px;
    align-items: center;
    gap: 10px;
    input[type='text'] {
      padding: 0 8px;
      font:
        12px ui-monospace,
        monospace;
    }
    input[type='color'] {
      width: 36px;
      height: 36px;
      padding: 0;
      border: 0;
      background: none;
      cursor: pointer;
      &::-webkit-color-swatch-wrapper {
        padding: 0;
      }
      &::-webkit-color-swatch {
        border: 0;
        border-radius: 10px;
        ${RING}
      }
      &::-moz-color-swatch {
        border: 0;
        border-radius: 10px;
        ${RING}
      }
    }
  }

  .verdict {
    padding: 2px 9px;
    border-radius: 12px;
    background: #e1f3e6;
    color: #17602f;
    font-size: 12px;
    font-weight: 700;
    &[data-failing='true'] {
      background: #fdeceb;
      color: ${RED};
    }
  }
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
    gap: 8px 6px;
    list-style: none;
    li {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    span {
      display: grid;
      flex: none;
      place-items: center;
      width: 36px;
      height: 36px;
      border-radius: 10px;
      font-size: 15px;
      font-weight: 700;
      ${RING} &::before {
        content: 'Aa';
      }
    }
  }
  .fault {
    padding: 8px;
    border: 1px solid #f0c4c1;
    border-radius: 10px;
    background: #fffafa;
    b {
      white-space: nowrap;
      font-size: 12px;
    }
    .pairs span {
      width: 28px;
      height: 28px;
      border-radius: 8px;
      font-size: 13px;
    }
    button i {
      width: 14px;
      height: 14px;
      border-radius: 50%;
      ${RING}
    }
  }

  .font {
    display: grid;
    grid-template-columns: 62px minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
  }
  .file {
    position: relative;
    input {
      position: absolute;
      inset: 0;
      width: 100%;
      opacity: 0;
      font-size: 0;
      cursor: pointer;
    }
  }
  .corners {
    display: grid;
    grid-template-columns: 36px 1fr 40px;
    align-items: center;
    gap: 12px;
    i {
      height: 34px;
      border: solid ${INK};
      border-width: 2px 0 0 2px;
      background: #f0f2f3;
    }
    input {
      min-width: 0;
      accent-color: ${INK};
    }
  }
`;
