/** One of the pool's workers. */
import { serveLookAhead } from "wordlink";
import { lifeline } from "./lifeline.ts";

serveLookAhead(lifeline());
