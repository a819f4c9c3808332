/** What the client, its workers and the relays on remote hosts share. */
package dev.kiln.device.protocol;
