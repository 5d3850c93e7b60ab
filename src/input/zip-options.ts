/** For a zip with names that people chose. In one that says it is from DOS, unzip garbles those that are not ASCII. */
export const UNIX_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };
