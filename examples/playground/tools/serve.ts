import { serve } from "./server";

const [port] = process.argv.slice(2);
const { address } = await serve(port === undefined ? undefined : Number(port));
console.log(`The playground is at ${address}`);
