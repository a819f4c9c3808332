/** Starts workers on this machine, watches over them and keeps them warm. */
package dev.kiln.device.client;
