import { serveLookAhead, type WorkerLine } from "./serve.ts";

serveLookAhead(self as unknown as WorkerLine);
