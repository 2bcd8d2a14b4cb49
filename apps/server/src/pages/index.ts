export {
  allValues,
  field,
  firstValue,
  form,
  hidden,
  linkButton,
  notice,
  pathValue,
  select,
  submit,
} from './controls.ts';
export { errorPage, withRefusal } from './error.ts';
export { flash, takeFlash } from './flash.ts';
export { type Content, type Html, html } from './html.ts';
export { type Brand, type Page, renderPage, sendPage } from './layout.ts';
export { accountField, newPasswordField } from './password-fields.ts';
export { permissionChoices } from './permissions.ts';
export { formRefusal, usePages } from './scope.ts';
