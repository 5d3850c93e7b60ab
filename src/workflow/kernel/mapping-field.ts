import { z } from 'zod';
import { InputError } from '../../base/diagnostic.js';
import { checkShape } from '../../input/check-shape.js';

/** A mapping, checked against the same schema as a file of one. */
export const mappingField = z
  .unknown()
  .meta({ type: 'object', description: "What the file's sheets, columns and rows are, as in `mapping.schema.json`." })
  .transform((given, context) => {
    try {
      return checkShape('mapping', given);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { message } of error.diagnostics) context.addIssue(message);
      return z.NEVER;
    }
  });
