import { serveSite } from "../../scripts/lib/serve.ts";

export default async function serve() {
  const { server, address } = await serveSite();
  process.env.SITE = address;
  return () => server.close();
}
