import * as z from "zod";

/** A team server's address. A bare host name means HTTPS, and a pasted page's path is dropped. */
export const serverUrlField = z
  .string()
  .trim()
  .transform((text) => (text.includes("://") ? text : `https://${text}`))
  .pipe(z.url({ protocol: /^https?$/, error: "Use an address such as https://outlay.example.com" }))
  .transform((text) => new URL(new URL(text).origin));
