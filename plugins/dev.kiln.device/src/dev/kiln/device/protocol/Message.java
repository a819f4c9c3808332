package dev.kiln.device.protocol;

import dev.kiln.device.BuildRequest;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceList;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;

/** All that travels to and from workers and relays. Each serves one request at a time. */
public sealed interface Message {

  /** Answered by {@link Listed}. A worker lists the one driver that it sees. */
  record ListDevices(boolean withOclgrind) implements Message {}

  record Listed(DeviceList list) implements Message {}

  /** Answered by {@link Built}. */
  record Build(Device device, BuildRequest request) implements Message {}

  record Built(BuildResult result) implements Message {}

  /** Answered by {@link Ran}, where a worker leaves the printed texts for its client to add. */
  record Run(Device device, RunPlan plan, String programKey) implements Message {}

  record Ran(RunResult result) implements Message {}

  /** Part of a memory's data, on its way to a relay or back. */
  record Chunk(int memory, long position, byte[] bytes) implements Message {}

  /** Asks a relay to stop the request in hand. A worker is killed instead. */
  record Cancel() implements Message {}

  /** Tells a relay that the link is still up. */
  record Heartbeat() implements Message {}

  /** Never sent: stands for the end of the stream. */
  record Ended() implements Message {}
}
