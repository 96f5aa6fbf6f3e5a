import { format } from "./lib/lint.ts";

format();
