export { allValues, checkbox, field, firstValue, form, hidden, linkButton, notice, submit } from './controls.ts';
export { cookieFor } from './cookies.ts';
export { errorPage } from './error.ts';
export { type Content, type Html, html } from './html.ts';
export { type Brand, type Page, renderPage, sendPage } from './layout.ts';
export { permissionChoices } from './permissions.ts';
export { formRefusal, usePages } from './scope.ts';
