export const share = {
  share: 'Share',
  title: 'Share, embed or export',
  copyLink: 'Copy link',
  fullPage: 'Open the full page',
  exercise: 'As an exercise: hide the answer and the hints',
  isLocal:
    'This address works only on your computer, so others cannot open the link or the frame. Give the address of a published copy, or send the HTML file.',
  hasNoAddress:
    'This figure has no page to link to. Give the address of a published copy, or send the HTML file.',
  badAddress: 'That is not a web address, such as https://example.org/boardcover/.',
  publicAddress: 'Public address of Boardcover',
  link: 'Link',
  iframe: 'Frame, for any site that takes HTML',
  element: 'Element, with boardcover.js beside your page',
  copy: 'Copy',
  copyOf: (what: string) => `Copy: ${what}`,
  files: 'Files that work offline',
  savePage: 'Download as one HTML file',
  pictures: 'Export the board',
  formats: { svg: 'SVG', png: 'PNG', tikz: 'TikZ', text: 'Text' },
  mendFirst: 'Mend the bad value to export the board.',
};
