/** What absent fields mean, apart from their descriptions, so that the engine need not load those. */
export const ASSUMED = { inertia: 0.5, dragCoefficient: 0.47, stiffness: 10 } as const;
