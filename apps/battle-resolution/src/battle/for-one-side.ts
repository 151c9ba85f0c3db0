import { Type } from '@sinclair/typebox';
import { id } from '@warledger/contracts';

/** The field by which a request says which side it is for. */
export const ForOneSide = Type.Optional(id('the force that you act for, if it is not your own'));
