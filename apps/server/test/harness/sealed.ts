const nowhere = () => Promise.reject(Object.assign(new Error('No such name.'), { code: 'ENOTFOUND' }));

/** Options for a server on which no name resolves, so that no input can make it reach anything. */
export const SEALED = { network: { resolve: nowhere, connect: nowhere }, resolveTxt: nowhere };
