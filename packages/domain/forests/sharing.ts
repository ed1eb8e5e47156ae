/** The ways in which a forest's page is handed on. The desk shows each as a source of gifts. */
type Channel = 'whatsapp' | 'facebook' | 'link' | 'poster';

/** `url` is that of a forest's page, with no query. */
export const sharedBy = (channel: Channel, url: string): string => `${url}?utm_source=${channel}`;

export const POSTER_VIEW = 'poster';
export const posterOf = (url: string): string => `${url}?view=${POSTER_VIEW}`;
