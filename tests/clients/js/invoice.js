import { z } from "zod";

export const Invoice = z.object({
  vendor: z.string(),
  issued: z.string().nullable(),
  status: z.enum(["paid", "unpaid"]),
  total: z.number().nullable(),
  po_number: z.string().nullable(),
  lines: z.array(z.object({ item: z.string(), amount: z.number().nullable(), sku: z.string().nullable() })),
});
