export const pairingEvents = {};
