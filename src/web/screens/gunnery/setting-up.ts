// What the Ships tab needs is heavy, so it is fetched when the tab is first opened.
export { Handles } from './islands.js';
export { ShipsTab } from './ships-tab.js';
