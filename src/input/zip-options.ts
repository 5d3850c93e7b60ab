/** Marks a zip's files as made on Unix. In a zip that is marked as from DOS, unzip garbles names outside ASCII. */
export const UNIX_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };
