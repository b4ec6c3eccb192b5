import { createContext } from 'react';

/** The name of the route whose page is being drawn. Beneath a panel, that is still the list's. */
export const RouteName = createContext('');
