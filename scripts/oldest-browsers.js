/** The page is built for these, and test/oldest-browsers.test.ts holds it to them. Firefox has `:has()` from 121. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 121, safari: 16.4 };

/** As Vite takes them. */
export const BROWSER_TARGETS = Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map(
  ([browser, version]) => `${browser}${version}`,
);
