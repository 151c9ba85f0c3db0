export { measure as default } from '@warledger/rules/measuring';
