/** The year of Trafalgar. */
export const USUAL_PORT = 1805;
export const HIGHEST_PORT = 65_535;
/** How many ports are tried, from the usual one up. */
export const PORTS_TRIED = 100;
