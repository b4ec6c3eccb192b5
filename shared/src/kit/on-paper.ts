import { createContext } from 'react';

/** True inside a printed table, which may be read long after it was drawn. */
export const OnPaper = createContext(false);
