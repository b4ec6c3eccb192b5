import fc from 'fast-check';
import { seed } from './run-length';

// Left to itself it draws a new seed each time, and a run could not be repeated.
fc.configureGlobal({ seed });

export default fc;
