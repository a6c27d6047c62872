// The parts of the interface that only group play needs.

import './groups.css';

export { DelveTracker } from './delve-tracker';
export { Finder } from './finder';
export { FlourishBanner } from './flourish-banner';
export { GateWindow } from './gate-window';
export { Muster } from './muster';
export { OrdealCall } from './ordeal-call';
