import { createContext, useContext } from 'react';

/** The desk's own files on this device. Whatever serves the desk provides it, since only that knows them. */
export interface DeskShell {
  /** They are all stored, so the desk opens with no network. */
  isReady: boolean;
  /** They are being fetched. With neither, this browser cannot store them, or they could not be fetched. */
  isPreparing?: boolean;
  /** Stores them, unless it has. Keep it stable. */
  prepare?: () => void;
  /** Present while the browser offers to put the desk on the home screen. */
  install?: () => Promise<void>;
  /** Present while a new version waits. It reloads the page, or gives false while another tab has the desk open. */
  update?: () => Promise<boolean>;
}

export const NO_SHELL: DeskShell = { isReady: false };

export const ShellContext = createContext(NO_SHELL);

export const useShell = (): DeskShell => useContext(ShellContext);
