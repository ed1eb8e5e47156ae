/** An invented organisation, which differs from the sample in everything that the brand covers. */
export const CEIBA_VIVA = {
  name: 'Ceiba Viva',
  colors: { forest: '#3B1140', leaf: '#8A2A6B', lemon: '#FFB38A', paper: '#F7F5FB', danger: '#A01030' },
  fonts: { display: 'DejaVuSerif-Bold.ttf', text: 'DejaVuSansCondensed.ttf' },
  cornerRadius: 4,
  treePrice: 40,
  photoPrice: 90,
  /** Far off, so that it is open. One counted from today would change if the year ended after the build. */
  edition: 2099,
  logo:
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><circle cx="24" cy="24" r="24" fill="#8A2A6B"/>' +
    '<path d="M8 22q16-18 32 0H27v12l6 5H15l6-5V22z" fill="#FFB38A"/></svg>',
};
