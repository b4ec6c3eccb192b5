// A type cannot be taken out of a builder again, so a test that adds one needs its own copy.
export * from '../builder';
