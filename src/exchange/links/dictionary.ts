export const DICTIONARY = '{"kind":"';
