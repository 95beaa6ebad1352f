/** 64 random bits, in decimal. The core has no entropy of its own. */
export const randomSeed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);
