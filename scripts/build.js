import { installAndBuild } from './checkout.js';

installAndBuild();
