// The Stronghold's shared state, for the scene and the windows.

export * from './controls';
export * from './gaze';
export * from './pointing';
export * from './reign';
