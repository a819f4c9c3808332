package dev.kiln.run.execution;

import dev.kiln.device.Device;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;

/**
 * Lets runs on several devices go at once, with none disturbing another's times. Devices that share
 * a machine's processor take turns, and no run makes or checks data while a device is at work.
 */
public final class Turns {
  private final Phaser stages;
  private final Map<String, Object> processors = new ConcurrentHashMap<>();

  /** Each of the runs has a thread of its own, which must {@link #leave} at its end. */
  public Turns(int runs) {
    stages = new Phaser(runs);
  }

  /** Starts once every run has its data or has left, and returns once every device is done. */
  public <T> T take(Device device, Supplier<T> work) {
    stages.arriveAndAwaitAdvance();
    try {
      if (device.kind() != Device.Kind.CPU && !device.isOclgrind()) {
        return work.get();
      }
      synchronized (processors.computeIfAbsent(device.host(), host -> new Object())) {
        return work.get();
      }
    } finally {
      stages.arriveAndAwaitAdvance();
    }
  }

  public void leave() {
    stages.arriveAndDeregister();
  }
}
