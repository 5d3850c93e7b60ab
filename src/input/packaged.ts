import { fileURLToPath } from 'node:url';

/** The path of something that ships in the package, such as `templates/form`. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
