import type { Route } from './router.js';

export const ROUTES = Object.values(
  import.meta.glob<Route>('../screens/*/route.ts', { eager: true, import: 'route' }),
).sort((a, b) => (a.nav?.order ?? 0) - (b.nav?.order ?? 0));

export function resolve(address: string): { route: Route | undefined; rest: string } {
  const [first, ...rest] = address.split('/');
  return { route: ROUTES.find((route) => route.path === first), rest: rest.join('/') };
}
