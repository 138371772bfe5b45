import { ICONS } from '../../ui/icon.js';

export const FLEET_ICONS = {
  back: ICONS.back,
  copy: ICONS.copy,
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  battle: ICONS.flag,
  edit: ICONS.edit,
} as const;
