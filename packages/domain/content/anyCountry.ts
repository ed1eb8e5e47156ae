// Content may name any country, so `Country` is any text in a program that reads content.
// The library does not import this file: there, an app's switch over the three countries must still compile.
declare module './country.ts' {
  interface Countries {
    [country: string]: true;
  }
}

export type { AboutPage } from './about.ts';
export type { Project, ProjectSummary } from './project.ts';
