export const challengeEvents = {};
