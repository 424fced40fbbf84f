// The games are a module of their own, so that a program that only finds paths does not load them.
import { Module } from '../runtime/module.js';

export const wasm = await Module.load(new URL('./games.wasm', import.meta.url));
export const { c } = wasm;
