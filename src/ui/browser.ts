/** Safari, and every browser on an iPad or iPhone. */
export const isWebKit = navigator.vendor.startsWith('Apple');
