export const FLEET_ICONS = {
  back: 'M15 6l-6 6 6 6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  battle: 'M6 21V4M6 4c4-2 7 3 13 0v9c-6 3-9-2-13 0',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
} as const;
