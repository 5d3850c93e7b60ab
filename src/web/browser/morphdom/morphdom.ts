import imported from 'morphdom';

// Its types describe a CommonJS module with a `default`, and the bundle has the function itself.
export const morphdom = imported as unknown as typeof imported.default;
