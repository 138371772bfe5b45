import './ui/tokens.css';
import './ui/controls.css';
import { render } from 'preact';
import { keepOffline } from './offline/offline.js';
import { App } from './shell/app.js';
import { guardAgainstDoubleTaps } from './ui/double-tap.js';

guardAgainstDoubleTaps();
render(<App />, document.getElementById('app') ?? document.body);
keepOffline();
