/** Devices on other machines: a relay, sent over ssh, that starts ordinary workers there. */
package dev.kiln.device.remote;
