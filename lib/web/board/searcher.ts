/** One of the pool's workers. */
import { serveLookAhead } from "wordlink";

serveLookAhead(self);
